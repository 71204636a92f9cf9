#!lua
-- uses: deadline player game
-- Notes when a player last placed a card, going by their latest games, and has those read for their skill.
if not is_present() then return end
-- Returns the time of the last card in the three latest games that have one, or 0.
local function last_played_in(history)
  local latest, found = 0, 0
  for _, key in ipairs(redis.call('ZRANGE', history, 0, 99, 'REV')) do
    local at = last_placed_at(load_game(key))
    if at then latest, found = math.max(latest, at), found + 1 end
    if found == 3 then break end
  end
  return latest
end

local played_at = last_played_in(keys.history)
played_at = math.max(played_at, last_played_in(keys.seat_history))
if played_at > 0 then redis.call('HSET', keys.profile, 'played_at', played_at) end
if redis.call('EXISTS', keys.history) == 1 then redis.call('HSET', keys.profile, 'reread_history', 1) end
