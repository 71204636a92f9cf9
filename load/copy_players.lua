-- The arguments are the parts of a player, then pairs: a player, and the id of their copy.
local function key_of(player, part) return 'ps:{' .. player .. '}:' .. part end
for i = 2, #ARGV, 2 do
  local original, copy = ARGV[i], ARGV[i + 1]
  for part in string.gmatch(ARGV[1], '%S+') do redis.call('COPY', key_of(original, part), key_of(copy, part)) end
  local serial = redis.call('INCR', 'ps:players:last')
  redis.call('ZADD', 'ps:players', serial, copy)
  redis.call('ZADD', 'ps:players:by-ban', serial, copy)
  local name = redis.call('HGET', 'ps:{names}:by-player', original)
  redis.call('HSET', 'ps:{names}:by-player', copy, name)
  redis.call('ZADD', 'ps:{names}:in-order', 0, name .. '\0' .. copy)
  for _, board in ipairs(redis.call('HKEYS', key_of(original, 'bests'))) do
    redis.call('ZADD', 'ps:board:' .. board, redis.call('ZSCORE', 'ps:board:' .. board, original), copy)
  end
end
