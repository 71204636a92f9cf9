#!lua
-- Adds one to each of the given counts, and notes when counting began.
redis.call('HSETNX', keys.activity, 'since', args.now)
for _, field in ipairs(args.fields) do redis.call('HINCRBY', keys.activity, field, 1) end
-- A player who last played before counting began, under an earlier release, is not yet in that period's count.
if args.played_before and args.played_before < tonumber(redis.call('HGET', keys.activity, 'since')) then
  for _, field in ipairs(args.counted_before) do redis.call('HINCRBY', keys.activity, field, 1) end
end
