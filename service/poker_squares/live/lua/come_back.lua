#!lua flags=allow-oom
-- Has the round wait for a seat again, as though its player had placed the last card themselves.
local called = tonumber(redis.call('HGET', keys.round, 'called'))
if called then redis.call('ZADD', keys.chosen, 'XX', 'GT', called - 1, args.player) end
