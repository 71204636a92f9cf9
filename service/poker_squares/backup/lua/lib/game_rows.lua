-- uses: index
-- Returns each game's key, its packed record, and its scores in the two lists of games, which a live seat lacks.
local function game_rows(game_keys)
  local rows = {}
  for i, game in ipairs(game_keys) do
    rows[i] = {game, redis.call('HGET', keys.games, game), redis.call('ZSCORE', keys.history, game),
      redis.call('ZSCORE', keys.by_status, game)}
  end
  return rows
end

-- Counts the games of each status, up to a serial number. The counts change if one of those games ends or is deleted.
local function count_by_status(last_serial)
  local counts = {}
  for status = 0, 2 do
    counts[status + 1] = redis.call('ZCOUNT', keys.by_status, status * BAND, status * BAND + last_serial)
  end
  return counts
end
