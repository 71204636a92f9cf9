#!lua
-- Writes only over the record that the caller read, or over none. Returns whether it did.
local id, before, record = unpack(ARGV)
if (redis.call('HGET', CHALLENGES, id) or '') ~= before then return 0 end
local challenge = cjson.decode(record)
redis.call('HSET', CHALLENGES, id, record)
redis.call('ZADD', CHALLENGES_BY_OPENING, challenge.opens_at, id)
redis.call('ZADD', CHALLENGES_BY_FINAL, challenge.final_at, id)
return 1
