#!lua flags=allow-oom
-- uses: deadline calling
-- Starts the round if it has not started, and does whatever the time calls for. The deadline keeps an outage from
-- coming between the caller's reading of `outage_ended_at` and this script.
redis.call('HSETNX', keys.round, 'seconds', args.seconds)
local round = load_round()
advance(round)  -- An erasure takes a seat away without doing this.
if not is_under_way(round) then return round_state(round) end
if round.paused_by then
  if args.now >= round.paused_until then
    round.unattended = true
    redis.call('HSET', keys.round, 'unattended', 1)
    resume(round)
  end
elseif round.sealed ~= round.called then
  if args.outage_ended_at > (round.clock_set_at or 0) then
    give_full_clock(round)
  elseif args.now >= round.ends_at then
    if round.unattended or has_placement(round) then seal(round) else pause(round, 'clock') end
  end
end
advance(round)
return round_state(round)
