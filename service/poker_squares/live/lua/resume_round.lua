#!lua flags=allow-oom
-- uses: deadline calling
-- Ends any pause for the host. For a player, it ends only a pause by the clock whose card has now been placed.
local round = load_round()
if round.paused_by and (args.by_host or (round.paused_by == 'clock' and has_placement(round))) then resume(round) end
advance(round)
return round_state(round)
