#!lua
-- uses: caller game
local player, token, key, table_id, now, channel = unpack(ARGV)
authorize_write(player, token)
local game, profile = load_game(player, key), key_of(player, 'profile')
if game.challenge ~= '' then refuse('table_fixed') end
redis.call('HSET', profile, 'table', table_id, 'active_at', now)
if game.status ~= ACTIVE or game.placements ~= '' then return {0, report(game)} end
if game.table == table_id then return {1, report(game)} end
if game.mode == RANKED then
  redis.call('HINCRBY', profile, 'started:' .. game.table, -1)
  redis.call('HINCRBY', profile, 'started:' .. table_id, 1)
end
game.table = table_id
return {1, commit_game(game, channel)}
