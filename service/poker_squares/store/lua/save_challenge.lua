#!lua flags=allow-oom
-- uses: deadline
-- Writes only over the revision that the caller read, or over none. Returns whether it did.
local stored = (redis.call('HGET', keys.challenges, args.id) or '')
  .. (redis.call('HGET', keys.challenge_extras, args.id) or '')
if redis.sha1hex(stored) ~= args.revision then return 0 end
redis.call('HSET', keys.challenges, args.id, args.record)
redis.call('HSET', keys.challenge_extras, args.id, args.extras)
return 1
