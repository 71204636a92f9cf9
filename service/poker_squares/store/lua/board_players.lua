#!lua flags=no-writes
-- uses: standing entries
local board = ARGV[1]
local key, ranks, entries = board_key(board), {}, {}
for i = 2, #ARGV do
  local standing = redis.call('ZSCORE', key, ARGV[i])
  if standing then
    local points = points_of(standing)
    ranks[points] = ranks[points] or count_above(key, points) + 1
    local best = redis.call('HGET', key_of(ARGV[i], 'bests'), board)
    entries[#entries + 1] = entry(board, ARGV[i], best, ranks[points])
  end
end
return cmsgpack.pack({redis.call('ZCARD', key), 0, entries})
