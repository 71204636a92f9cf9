-- uses: standing history
-- Returns the player's counted result in a challenge, packed by `pack_best`. If retention has taken it off the
-- challenge's board, it comes from the copy that is kept for series.
local function result_in(challenge)
  return redis.call('HGET', keys.bests, 'challenge:' .. challenge) or redis.call('HGET', keys.notes, 'kept:' .. challenge)
end

local function results_in(series)
  local results = {}
  for _, challenge in ipairs(series.challenges) do
    local best = result_in(challenge)
    if best then
      local standing, game = standing_of(best), string.sub(best, 9)
      local all = history_of(game)
      results[#results + 1] = {points = points_of(standing), at = standing + points_of(standing) * POINT, game = game,
        challenge = challenge, serial = tonumber(redis.call('ZSCORE', all, game)) or 0}
    end
  end
  table.sort(results, function(a, b) return a.at < b.at or a.at == b.at and a.serial < b.serial end)
  return results
end

local function drop_lowest(numbers)
  local lowest = 1
  for i = 2, #numbers do
    if numbers[i] < numbers[lowest] then lowest = i end
  end
  return table.remove(numbers, lowest)
end

-- Recomputes and stores the player's total in a series. Returns the key of the game that last raised the total.
-- A large total rounds the time in its standing, so the entry also holds the exact time, and the number of results.
local function add_up(series)
  local results, counting, total, raiser = results_in(series), {}, nil, nil
  for _, result in ipairs(results) do
    counting[#counting + 1] = result.points
    local sum = (total or 0) + result.points
    if #counting > (series.best_of or #results) then sum = sum - drop_lowest(counting) end
    if not total or sum > total then raiser = result end
    total = sum
  end
  if not raiser then return nil end
  local best = pack_best(raiser.at - total * POINT, raiser.game) .. struct.pack('>I6H', raiser.at, #results)
  redis.call('HSET', keys.bests, series.board, best)
  return raiser.game
end
