#!lua flags=allow-oom
-- uses: deadline
-- Deletes one of a player's notes about a challenge. Unless they have an attempt, the challenge leaves their list too.
redis.call('HDEL', keys.notes, args.kind .. ':' .. args.challenge)
if args.kind == 'host' then redis.call('ZREM', keys.hosted, args.challenge) end
if redis.call('HEXISTS', keys.attempts, args.challenge) == 0 then redis.call('ZREM', keys.entered, args.challenge) end
