#!lua
-- uses: caller index player
local player, token, new_token, now, channel = unpack(ARGV)
authorize_write(player, token)
add_token(player, new_token, now, channel)
