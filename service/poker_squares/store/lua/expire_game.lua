#!lua flags=allow-oom
-- uses: index game standing
local player, key, turn, channel = unpack(ARGV)
local game = find_game(player, key)
-- A card placed since the sweep read the game means that it is idle no longer.
if not game or #game.placements ~= turn * PLACEMENT_SIZE then return end
local all_time = redis.call('HGET', key_of(player, 'bests'), game.table)
if all_time and game_of(all_time) == key then return end
redis.call('HDEL', key_of(player, 'games'), key)
redis.call('HDEL', key_of(player, 'attempts'), game.challenge)
index_remove(key_of(player, 'history'), key_of(player, 'by-status'), key)
redis.call('PUBLISH', channel, '')
