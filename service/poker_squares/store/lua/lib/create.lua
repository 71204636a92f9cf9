-- uses: index player
local function create_player()
  redis.call('HSET', keys.profile, 'created_at', args.now)
  set_name_and_table()
  index_add(keys.players, keys.players_by_ban, args.player, redis.call('INCR', keys.last_player))
end
