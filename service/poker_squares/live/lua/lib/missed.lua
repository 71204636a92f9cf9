-- A seat's `missed` note lists the turns whose cards were placed for it, with spaces between them.
local function missed_turns(game)
  return redis.call('HGET', keys.notes, 'missed:' .. game.challenge) or ''
end

-- Notes that the card of `turn` was placed for the seat, and returns how many turns it has now missed.
local function note_missed(game, turn)
  local before = missed_turns(game)
  local turns = before == '' and tostring(turn) or before .. ' ' .. turn
  redis.call('HSET', keys.notes, 'missed:' .. game.challenge, turns)
  return select(2, string.gsub(turns, '%d+', ''))
end
