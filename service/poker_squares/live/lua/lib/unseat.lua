-- Takes a player out of a round. Returns whether they had a seat.
local function unseat(player)
  redis.call('ZREM', keys.chosen, player)
  redis.call('ZREM', keys.missed, player)
  redis.call('HDEL', keys.scores, player)
  return redis.call('ZREM', keys.placed, player) == 1
end
