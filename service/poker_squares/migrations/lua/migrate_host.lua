#!lua flags=allow-oom
-- uses: deadline
-- Adds a challenge to the list of those that its player hosts, unless the player has gone.
local hosted_at = redis.call('ZSCORE', keys.entered, args.challenge)
if hosted_at then redis.call('ZADD', keys.hosted, hosted_at, args.challenge) end
