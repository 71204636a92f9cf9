#!lua flags=no-writes
-- uses: caller index player
local player, token = unpack(ARGV)
if token ~= '' then authenticate(player, token) end
if not is_present(player) then refuse('no_player') end
return report_player(player)
