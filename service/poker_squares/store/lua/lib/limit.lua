-- Counts one use in a minute that starts at the first use. A limit of 0 is no limit.
local function spend(key, limit, reason)
  if limit == '0' then return end
  if tonumber(redis.call('GET', key) or 0) >= tonumber(limit) then refuse(reason, redis.call('PTTL', key)) end
  if redis.call('INCR', key) == 1 then redis.call('PEXPIRE', key, 60000) end
end
