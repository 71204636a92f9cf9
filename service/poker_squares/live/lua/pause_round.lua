#!lua flags=allow-oom
-- uses: deadline calling
-- The host's pause. It takes the place of a pause by the clock, so that a placement no longer ends it.
local round = load_round()
if is_under_way(round) and round.paused_by ~= 'host' then pause(round, 'host') end
return round_state(round)
