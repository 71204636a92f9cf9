#!lua flags=allow-oom
-- uses: index game standing publish
local game = find_game(args.game)
-- A card placed since the sweep read the game means that it is idle no longer.
if not game or #game.placements ~= args.turn * PLACEMENT_SIZE then return end
local all_time = redis.call('HGET', keys.bests, game.table)
if all_time and game_of(all_time) == game.key then return end
redis.call('HDEL', keys.games, game.key)
redis.call('HDEL', keys.attempts, game.challenge)
index_remove(keys.history, keys.by_status, game.key)
publish('-' .. game.key)
