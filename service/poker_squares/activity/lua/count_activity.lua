#!lua
-- Adds to each of the given counts, and notes when counting began.
-- Games are counted a moment late, so the earliest time may not be the first to arrive.
local since = tonumber(redis.call('HGET', keys.activity, 'since'))
if not since or args.now < since then
  since = args.now
  redis.call('HSET', keys.activity, 'since', since)
end
for field, more in pairs(args.counts) do redis.call('HINCRBY', keys.activity, field, more) end
-- A player who last played before counting began, under an earlier release, is not yet in that period's count.
if args.played_before and args.played_before < since then
  for _, field in ipairs(args.counted_before) do redis.call('HINCRBY', keys.activity, field, 1) end
end
