-- uses: refuse
-- Counts one use in a minute that starts at the first use.
local function spend(key, reason)
  if not args.limit then return end
  if tonumber(redis.call('GET', key) or 0) >= args.limit then refuse(reason, redis.call('PTTL', key)) end
  if redis.call('INCR', key) == 1 then redis.call('PEXPIRE', key, 60000) end
end
