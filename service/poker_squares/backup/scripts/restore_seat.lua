#!lua flags=allow-oom
-- uses: round
-- Sets a seat's progress to that of its player's own game, which a backup read earlier. With no turn, it was given up.
-- The round waits for a seat that is behind, which can then catch up with the cards that have been called.
local called = load_round().called
redis.call('ZADD', keys.placed, args.turn or GONE, args.player)
redis.call('ZADD', keys.chosen, args.turn and math.max(args.turn, called - 1) or GONE, args.player)
redis.call('HSET', keys.scores, args.player, args.score)
redis.call('ZREM', keys.missed, args.player)
if args.missed > 0 then redis.call('ZADD', keys.missed, args.missed, args.player) end
if args.turn and called < OVER then redis.call('HDEL', keys.round, 'sealed') end
