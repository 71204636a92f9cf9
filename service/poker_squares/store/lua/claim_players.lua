#!lua flags=allow-oom
-- Hands out the next players of the retention sweep, so that nodes share it and a restart does not begin again.
local sweep = redis.call('HMGET', keys.sweep, 'after', 'resumes_at')
if args.now < tonumber(sweep[2] or 0) then return {} end
local players = redis.call('ZRANGE', keys.players, '(' .. (sweep[1] or 0), '+inf', 'BYSCORE', 'LIMIT', 0, 50)
if #players == 0 then
  redis.call('HSET', keys.sweep, 'after', 0, 'resumes_at', args.now + args.pause)
else
  redis.call('HSET', keys.sweep, 'after', redis.call('ZSCORE', keys.players, players[#players]))
end
return players
