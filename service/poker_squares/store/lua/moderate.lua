#!lua
-- uses: index player
-- Only marks a ban. sync_entries.lua then brings the boards into line.
local player, name, banned = ARGV[1], ARGV[2], tonumber(ARGV[3])
if not is_present(player) then refuse('no_player') end
local profile = key_of(player, 'profile')
if name ~= '' then redis.call('HSET', profile, 'name', name) end
if banned == BANNED then redis.call('HSET', profile, 'banned', 1) end
if banned == NOT_BANNED then redis.call('HDEL', profile, 'banned') end
if banned then index_move(PLAYERS, PLAYERS_BY_BAN, player, banned) end
return report_player(player)
