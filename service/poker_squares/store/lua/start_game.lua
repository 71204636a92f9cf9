#!lua
-- uses: caller limit index game start
local player, token, key, mode, table_id, seed, now, limit, request, body = unpack(ARGV)
local DAY = 86400000
local requests, by_age = key_of(player, 'requests'), key_of(player, 'requests-by-age')
authorize_write(player, token)

if request ~= '' and tonumber(redis.call('ZSCORE', by_age, request) or -DAY) > now - DAY then
  local first_body, first_key = string.match(redis.call('HGET', requests, request), '(%S+) (%S+)')
  if first_body ~= body then refuse('key_reused') end
  return report(load_game(player, first_key))
end

if table_id == '' then table_id = redis.call('HGET', key_of(player, 'profile'), 'table') end
local started = start_game(player, key, mode, table_id, '', seed, now, limit)

if request ~= '' then
  -- Each new key clears a few old ones, so a player who never pauses for a day stays bounded too.
  for _, old in ipairs(redis.call('ZRANGE', by_age, '-inf', now - DAY, 'BYSCORE', 'LIMIT', 0, 10)) do
    redis.call('ZREM', by_age, old)
    redis.call('HDEL', requests, old)
  end
  redis.call('HSET', requests, request, body .. ' ' .. key)
  redis.call('ZADD', by_age, now, request)
  redis.call('PEXPIRE', by_age, DAY)
  redis.call('PEXPIRE', requests, DAY)
end
return started
