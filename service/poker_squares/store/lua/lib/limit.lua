-- uses: refuse
local function check_limit(key, reason)
  if args.limit and tonumber(redis.call('GET', key) or 0) >= args.limit then refuse(reason, redis.call('PTTL', key)) end
end

-- Counts one use in a minute that starts at the first use.
local function spend(key, reason)
  check_limit(key, reason)
  if args.limit and redis.call('INCR', key) == 1 then redis.call('PEXPIRE', key, 60000) end
end
