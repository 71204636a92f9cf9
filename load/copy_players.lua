-- Follows the store's keys.lua and index.lua. The arguments are pairs: a player, and the id of their copy.
for i = 1, #ARGV, 2 do
  local original, copy = ARGV[i], ARGV[i + 1]
  for part in string.gmatch(PLAYER_PARTS, '%S+') do
    redis.call('COPY', key_of(original, part), key_of(copy, part))
  end
  index_add(PLAYERS, PLAYERS_BY_BAN, copy, redis.call('INCR', LAST_PLAYER))
  for _, board in ipairs(redis.call('HKEYS', key_of(original, 'bests'))) do
    redis.call('ZADD', board_key(board), redis.call('ZSCORE', board_key(board), original), copy)
  end
end
