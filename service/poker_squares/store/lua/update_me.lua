#!lua
-- uses: caller index player
local player, token, name, table_id, now = unpack(ARGV)
authorize_write(player, token)
local profile = key_of(player, 'profile')
if name ~= '' then redis.call('HSET', profile, 'name', name) end
if table_id ~= '' then redis.call('HSET', profile, 'table', table_id) end
redis.call('HSET', profile, 'active_at', now)
return report_player(player)
