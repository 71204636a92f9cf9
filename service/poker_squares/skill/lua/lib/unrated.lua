-- uses: game modes
-- `unrated` has the games whose part in the player's skill may have changed, each with the time from which it can count.
-- This must match IDLE_AFTER in skill/rating.py.
local IDLE_AFTER = 3600000

local function rate_at(game, due)
  if MODES[game.mode].in_skill then redis.call('ZADD', keys.unrated, due, game.key) end
end

-- Called before a card is placed. A game whose previous card is recent is in the set already and is left alone: when
-- it comes due, the job sees the newer card and moves its time on.
local function rate_once_idle(game)
  if args.now - (last_placed_at(game) or 0) >= IDLE_AFTER then rate_at(game, args.now + IDLE_AFTER) end
end
