#!lua
-- uses: refuse index player
-- Only marks a ban. sync_entries.lua then brings the boards into line.
if not is_present() then refuse('no_player') end
set_name_and_table()
if args.banned == true then redis.call('HSET', keys.profile, 'banned', 1) end
if args.banned == false then redis.call('HDEL', keys.profile, 'banned') end
if args.banned ~= nil then index_move(keys.players, keys.players_by_ban, args.player, args.banned and 1 or 0) end
return encoded_player()
