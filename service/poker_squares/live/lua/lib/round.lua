-- The `round` hash has:
--   called        the number of cards shown so far, which becomes OVER after the last turn
--   seconds       the time for each card
--   ends_at       when this turn's time runs out
--   clock_set_at  when that time was last set, by Redis's clock
--   sealed        the value of `called` at the latest turn that stopped waiting for its late seats
--   paused_by     'host', or 'clock' if time ran out before anyone had placed the card
--   paused_until  when the pause ends by itself
--   unattended    set if a pause has ended by itself, and nobody has placed a card since
-- For each seat, `placed` has how many cards are down, and `chosen` has how many were down when the player last placed
-- one themselves or came back. Both are GONE for a seat that was given up. `missed` counts the cards placed for it.
local OVER, GONE = 26, 99
local FIELDS = {'called', 'seconds', 'ends_at', 'clock_set_at', 'sealed', 'paused_by', 'paused_until', 'unattended'}

local function load_round()
  local round = {called = 0}
  for i, value in ipairs(redis.call('HMGET', keys.round, unpack(FIELDS))) do
    if value then round[FIELDS[i]] = tonumber(value) or value end
  end
  return round
end

-- Whether any player has placed the card that is being called.
local function has_placement(round)
  return redis.call('ZCOUNT', keys.chosen, round.called, round.called) > 0
end

-- Returns the fields of RoundState in live/store.py, in order.
local function round_state(round)
  local paused_itself = round.paused_by == 'clock'
  return {round.called, round.ends_at or 0, round.paused_until or 0, paused_itself,
    paused_itself and has_placement(round), round.sealed == round.called, round.is_newly_sealed or false}
end
