#!lua
-- Keeps a join code for a challenge for at least so many milliseconds. Returns false if another challenge has it.
local holder = redis.call('GET', keys.code)
if holder and holder ~= args.challenge then return false end
if redis.call('PTTL', keys.code) < args.lifetime then redis.call('SET', keys.code, args.challenge, 'PX', args.lifetime) end
return true
