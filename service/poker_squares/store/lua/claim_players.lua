#!lua flags=allow-oom
-- Hands out the next players of the retention sweep, so that nodes share it and a restart does not begin again.
local now, pause = tonumber(ARGV[1]), tonumber(ARGV[2])
local sweep = redis.call('HMGET', SWEEP, 'after', 'resumes_at')
if now < tonumber(sweep[2] or 0) then return {} end
local players = redis.call('ZRANGE', PLAYERS, '(' .. (sweep[1] or 0), '+inf', 'BYSCORE', 'LIMIT', 0, 50)
if #players == 0 then
  redis.call('HSET', SWEEP, 'after', 0, 'resumes_at', now + pause)
else
  redis.call('HSET', SWEEP, 'after', redis.call('ZSCORE', PLAYERS, players[#players]))
end
return players
