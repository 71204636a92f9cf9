#!lua flags=allow-oom
-- uses: deadline unseat
-- Takes a seat away for good. A player who has been erased meanwhile has no seat, and so is not named again.
if unseat(args.player) then redis.call('ZADD', keys.removed, 0, args.player) end
