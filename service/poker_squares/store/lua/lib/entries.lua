-- uses: names standing
-- In the order of the fields of Entry in boards.py.
local function entry(board, player, best, rank)
  local profile = redis.call('HMGET', key_of(player, 'profile'), 'name', 'external_id', 'banned')
  local standing = standing_of(best)
  return {rank, player, profile[1], profile[2] or '', profile[3] ~= false, points_of(standing),
    player .. game_of(best), standing % POINT / 1000}
end

-- The reply for `limit` entries from a position. Only the first rank needs a count: the rest follow from it.
local function page(board, offset, limit)
  local key, entries, rank, last_points = board_key(board), {}, nil, nil
  for i, player in ipairs(redis.call('ZRANGE', key, offset, offset + limit - 1)) do
    local best = redis.call('HGET', key_of(player, 'bests'), board)
    local points = points_of(standing_of(best))
    if points ~= last_points then
      rank, last_points = rank and offset + i or count_above(key, points) + 1, points
    end
    entries[i] = entry(board, player, best, rank)
  end
  return cmsgpack.pack({redis.call('ZCARD', key), offset, entries})
end
