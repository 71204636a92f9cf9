-- Adds a key to the list `found` as its name, its type, the milliseconds that it has left, and its value. A key that
-- does not exist is left out. So is the value of a key with more than `most` entries, or of a type that is never stored.
local function add_whole_key(found, key, most)
  local kind, value = redis.call('TYPE', key).ok, false
  if kind == 'none' then return end
  if kind == 'string' then
    value = redis.call('GET', key)
  elseif kind == 'hash' and not (most and redis.call('HLEN', key) > most) then
    value = redis.call('HGETALL', key)
  elseif kind == 'zset' and not (most and redis.call('ZCARD', key) > most) then
    value = redis.call('ZRANGE', key, 0, -1, 'WITHSCORES')
  end
  found[#found + 1] = {key, kind, redis.call('PTTL', key), value}
end
