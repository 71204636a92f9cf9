#!lua flags=allow-oom
-- uses: calling
-- Records the progress of some seats, which may end the turn.
local round = load_round()
for _, seat in ipairs(args.seats) do
  local placed = seat.is_gone and GONE or seat.turn
  if redis.call('ZADD', keys.placed, 'XX', 'GT', 'CH', placed, seat.player) == 1 and seat.score then
    redis.call('HSET', keys.scores, seat.player, seat.score)
  end
  if seat.missed > 0 and redis.call('ZSCORE', keys.placed, seat.player) then
    redis.call('ZADD', keys.missed, 'GT', seat.missed, seat.player)
  end
  if not seat.missed_latest then redis.call('ZADD', keys.chosen, 'XX', 'GT', placed, seat.player) end
end
if round.unattended and has_placement(round) then
  round.unattended = nil
  redis.call('HDEL', keys.round, 'unattended')
end
advance(round)
return round_state(round)
