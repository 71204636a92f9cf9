local TOKENS_KEPT = 20
local NOT_BANNED, BANNED = 0, 1

local function is_present(player)
  local found = redis.call('HMGET', key_of(player, 'profile'), 'name', 'erasing')
  return found[1] and not found[2]
end

local function report_player(player)
  return {player, redis.call('HGETALL', key_of(player, 'profile')), redis.call('GET', key_of(player, 'dailies'))}
end

-- The empty event has the player's sockets read again, which closes those whose token has gone.
local function drop_tokens(player, channel, is_dropped)
  local profile = key_of(player, 'profile')
  local fields = redis.call('HGETALL', profile)
  for i = 1, #fields, 2 do
    local token = string.match(fields[i], '^token:(.*)')
    if token and is_dropped(token, tonumber(fields[i + 1])) then redis.call('HDEL', profile, fields[i]) end
  end
  redis.call('PUBLISH', channel, '')
end

local function add_token(player, token, now, channel)
  local profile = key_of(player, 'profile')
  local serial = redis.call('HINCRBY', profile, 'tokens', 1)
  redis.call('HSET', profile, 'token:' .. token, serial, 'active_at', now)
  if serial > TOKENS_KEPT then
    drop_tokens(player, channel, function(_, n) return n <= serial - TOKENS_KEPT end)
  end
end

local function create_player(player, name, table_id, now)
  redis.call('HSET', key_of(player, 'profile'), 'name', name, 'table', table_id, 'created_at', now)
  index_add(PLAYERS, PLAYERS_BY_BAN, player, redis.call('INCR', LAST_PLAYER))
end
