local function start_game(player, key, mode, table_id, challenge, seed, now, limit)
  spend(key_of(player, 'limit:games'), limit, 'too_many_games')
  local profile = key_of(player, 'profile')
  if tonumber(mode) == RANKED then redis.call('HINCRBY', profile, 'started:' .. table_id, 1) end
  redis.call('HSET', profile, 'active_at', now)
  index_add(key_of(player, 'history'), key_of(player, 'by-status'), key, redis.call('HINCRBY', profile, 'games', 1))
  return store_game({player = player, key = key, status = ACTIVE, mode = mode, counted = 0, created_at = now,
    table = table_id, challenge = challenge, seed = seed, placements = ''})
end
