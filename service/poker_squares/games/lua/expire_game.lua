#!lua flags=allow-oom
-- uses: deadline history game publish
local game = find_game(args.game)
-- If a card has been placed since the caller read the game, it is no longer idle and may be on a board, so it stays.
if not game or #game.placements ~= args.turn * PLACEMENT_SIZE then return end
local challenge = game.challenge
redis.call('HDEL', keys.games, game.key)
redis.call('HDEL', keys.raised, game.key)
redis.call('ZREM', keys.unrated, game.key)
redis.call('HDEL', keys.attempts, challenge)
redis.call('HDEL', keys.reveals, challenge)
redis.call('HDEL', keys.unanalysed, challenge)
redis.call('HDEL', keys.notes, 'network:' .. challenge, 'odds:' .. challenge, 'void:' .. challenge, 'missed:' .. challenge)
if redis.call('HEXISTS', keys.notes, 'host:' .. challenge) == 0 then redis.call('ZREM', keys.entered, challenge) end
local all, grouped = history_of(game.key)
redis.call('ZREM', all, game.key)
redis.call('ZREM', grouped, game.key)
publish('-' .. game.key)
