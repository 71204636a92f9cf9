#!lua
-- Writes only over the record that the caller read, or over none. Returns whether it did.
if redis.call('HGET', keys.challenges, args.id) ~= (args.before or false) then return 0 end
local challenge = cjson.decode(args.record)
redis.call('HSET', keys.challenges, args.id, args.record)
redis.call('ZADD', keys.challenges_by_opening, challenge.opens_at, args.id)
redis.call('ZADD', keys.challenges_by_final, challenge.final_at, args.id)
return 1
