#!lua
-- Adds one to each of the given counts, and notes the first day on which anything was counted.
redis.call('HSETNX', keys.activity, 'since', args.day)
for _, field in ipairs(args.fields) do redis.call('HINCRBY', keys.activity, field, 1) end
