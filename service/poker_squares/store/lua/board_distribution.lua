#!lua flags=no-writes
-- uses: standing
local key, width = keys.board, args.width
local counts, left = {}, redis.call('ZCARD', key)
while left > 0 do
  local above = count_above(key, (#counts + 1) * width - 1)
  counts[#counts + 1], left = left - above, above
end
return counts
