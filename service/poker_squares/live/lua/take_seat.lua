#!lua flags=allow-oom
-- uses: deadline
-- Gives a player a seat at a live game. Returns nothing if they have one, and otherwise the reason for the refusal.
if redis.call('ZSCORE', keys.placed, args.player) then return end
if redis.call('ZSCORE', keys.removed, args.player) then return 'seat_removed' end
if redis.call('EXISTS', keys.round) == 1 then return 'challenge_not_open' end
if redis.call('ZCARD', keys.placed) >= args.most then return 'challenge_full' end
redis.call('ZADD', keys.placed, 0, args.player)
redis.call('ZADD', keys.chosen, 0, args.player)
redis.call('HSET', keys.scores, args.player, 0)
