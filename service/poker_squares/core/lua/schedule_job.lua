#!lua flags=allow-oom
-- Sets a job's due time, or cancels the job if no time is given.
if not args.due then
  redis.call('ZREM', keys.queue, args.subject)
  redis.call('ZREM', keys.taken, args.subject)
  redis.call('ZREM', keys.failures, args.subject)
  return
end
local due = (args.unless_waiting or args.unless_sooner) and tonumber(redis.call('ZSCORE', keys.queue, args.subject))
-- A job that has begun has a lease for its due time, which is not a whole number.
if due and (args.unless_waiting or (due <= args.due and due % 1 == 0)) then return end
redis.call('ZADD', keys.queue, args.due, args.subject)
