#!lua flags=allow-oom
-- uses: index game publish
local game = find_game(args.game)
-- A card placed since the sweep read the game means that it is idle no longer, and may be on a board.
if not game or #game.placements ~= args.turn * PLACEMENT_SIZE then return end
redis.call('HDEL', keys.games, game.key)
redis.call('HDEL', keys.attempts, game.challenge)
redis.call('HDEL', keys.reveals, game.challenge)
index_remove(keys.history, keys.by_status, game.key)
publish('-' .. game.key)
