#!lua flags=allow-oom
-- uses: caller index player
local player, token, channel = unpack(ARGV)
authorize_write(player, token)
drop_tokens(player, channel, function(other) return other ~= token end)
