#!lua
-- uses: caller start shipped
local DAY, now, request = 86400000, args.now, args.request
authenticate(true)

if request and tonumber(redis.call('ZSCORE', keys.requests_by_age, request.key) or -DAY) > now - DAY then
  local first_body, first_game = string.match(redis.call('HGET', keys.requests, request.key), '(%S+) (%S+)')
  if first_body ~= request.body then refuse('key_reused') end
  return encoded(load_game(first_game))
end

-- Whether one of the operator's tables is retired is in another slot, so the node is asked.
local table_id = args.table or redis.call('HGET', keys.profile, 'table')
if not args.table and not SHIPPED[table_id] then return {table_id} end
if args.refusal then refuse(args.refusal) end
local started = start_game(table_id, '')

if started and request then
  -- Each new key clears a few old ones, so a player who never pauses for a day stays bounded too.
  for _, old in ipairs(redis.call('ZRANGE', keys.requests_by_age, '-inf', now - DAY, 'BYSCORE', 'LIMIT', 0, 10)) do
    redis.call('ZREM', keys.requests_by_age, old)
    redis.call('HDEL', keys.requests, old)
  end
  redis.call('HSET', keys.requests, request.key, request.body .. ' ' .. args.game)
  redis.call('ZADD', keys.requests_by_age, now, request.key)
  redis.call('PEXPIRE', keys.requests_by_age, DAY)
  redis.call('PEXPIRE', keys.requests, DAY)
end
return started
