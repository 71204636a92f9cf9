#!lua flags=allow-oom
-- uses: deadline
-- Writes only over the revision that the caller read, or over none. Returns whether it did.
local stored = (redis.call('HGET', keys.challenges, args.id) or '')
  .. (redis.call('HGET', keys.challenge_extras, args.id) or '')
if redis.sha1hex(stored) ~= args.revision then return 0 end
if args.record then
  redis.call('HSET', keys.challenges, args.id, args.record)
else
  redis.call('HDEL', keys.challenges, args.id)
end
redis.call('HSET', keys.challenge_extras, args.id, args.extras)
return 1
