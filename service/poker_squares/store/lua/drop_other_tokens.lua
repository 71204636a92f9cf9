#!lua flags=allow-oom
-- uses: caller index player
local player, token = unpack(ARGV)
authorize_write(player, token)
drop_tokens(player, function(other) return other ~= token end)
