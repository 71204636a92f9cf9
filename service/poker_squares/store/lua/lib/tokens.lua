-- uses: publish
local TOKENS_KEPT = 20

-- The empty event has the player's sockets read again, which closes those whose token has gone.
local function drop_tokens(is_dropped)
  local fields = redis.call('HGETALL', keys.profile)
  for i = 1, #fields, 2 do
    local token = string.match(fields[i], '^token:(.*)')
    if token and is_dropped(token, tonumber(fields[i + 1])) then redis.call('HDEL', keys.profile, fields[i]) end
  end
  publish('')
end

local function add_token()
  local serial = redis.call('HINCRBY', keys.profile, 'tokens', 1)
  redis.call('HSET', keys.profile, 'token:' .. args.new_token, serial, 'active_at', args.now)
  if serial > TOKENS_KEPT then drop_tokens(function(_, n) return n <= serial - TOKENS_KEPT end) end
end
