#!lua flags=no-writes
-- uses: entries
local board = args.board
local key, ranks, entries = board_key(board), {}, {}
for _, player in ipairs(args.player_ids) do
  local standing = redis.call('ZSCORE', key, player)
  if standing then
    local points = points_of(standing)
    ranks[points] = ranks[points] or count_above(key, points) + 1
    local best = redis.call('HGET', key_of(player, 'bests'), board)
    entries[#entries + 1] = entry(board, player, best, ranks[points])
  end
end
return cmsgpack.pack({redis.call('ZCARD', key), 0, entries})
