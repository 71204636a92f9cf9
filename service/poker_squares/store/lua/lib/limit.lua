-- uses: refuse
local function check_limit(key, reason)
  if args.limit and tonumber(redis.call('GET', key) or 0) >= args.limit then refuse(reason, redis.call('PTTL', key)) end
end

-- Counts one use in a window, by default a minute, that starts at the first use.
local function spend(key, reason, window)
  check_limit(key, reason)
  if args.limit and redis.call('INCR', key) == 1 then redis.call('PEXPIRE', key, window or 60000) end
end
