#!lua flags=no-writes
-- uses: round
-- Returns the round's state and every seat.
local function numbers_by_player(pairs_in_a_row)
  local numbers = {}
  for i = 1, #pairs_in_a_row, 2 do numbers[pairs_in_a_row[i]] = tonumber(pairs_in_a_row[i + 1]) end
  return numbers
end

local scores = numbers_by_player(redis.call('HGETALL', keys.scores))
local missed = numbers_by_player(redis.call('ZRANGE', keys.missed, 0, -1, 'WITHSCORES'))
local seats = {}
for player, turn in pairs(numbers_by_player(redis.call('ZRANGE', keys.placed, 0, -1, 'WITHSCORES'))) do
  seats[#seats + 1] = {player, turn < GONE and turn, scores[player], missed[player] or 0}
end
return {round_state(load_round()), seats}
