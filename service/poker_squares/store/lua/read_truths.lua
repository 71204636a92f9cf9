#!lua flags=no-writes
-- uses: standing
-- What each shared place should hold for the player as they now are, or false for nothing. places.py writes it.
local name, erasing, banned, claiming =
  unpack(redis.call('HMGET', keys.profile, 'name', 'erasing', 'banned', 'claiming'))
local is_present = name and not erasing

local TRUTHS = {
  board = function(place)
    local best = not banned and redis.call('HGET', keys.bests, place.board)
    return best and standing_of(best)
  end,
  listing = function() return not claiming and (banned and 1 or 0) end,
  account = function() return 1 end,
}

local truths = {}
for i, place in ipairs(args.places) do truths[i] = is_present and TRUTHS[place.type](place) or false end
return truths
