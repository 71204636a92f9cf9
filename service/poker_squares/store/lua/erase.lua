#!lua flags=allow-oom
-- uses: index
-- The last step, once the player is off every board. UNLINK frees large values in the background.
local player, channel = unpack(ARGV)
local external_id = redis.call('HGET', key_of(player, 'profile'), 'external_id')
if external_id then redis.call('HDEL', EXTERNAL_IDS, external_id) end
index_remove(PLAYERS, PLAYERS_BY_BAN, player)
for part in string.gmatch(PLAYER_PARTS, '%S+') do redis.call('UNLINK', key_of(player, part)) end
redis.call('PUBLISH', channel, '')
