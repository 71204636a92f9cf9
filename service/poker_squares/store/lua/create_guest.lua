#!lua
-- uses: limit index player
local player, token, name, table_id, now, address, limit = unpack(ARGV)
spend(guest_limit_key(address), limit, 'too_many_guests')
create_player(player, name, table_id, now)
add_token(player, token, now)
return report_player(player)
