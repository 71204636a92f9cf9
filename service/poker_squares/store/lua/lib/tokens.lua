-- uses: publish
local TOKENS_KEPT = 20

local function drop_tokens(is_dropped)
  local fields, dropped = redis.call('HGETALL', keys.profile), {}
  for i = 1, #fields, 2 do
    local token = string.match(fields[i], '^token:(.*)')
    if token and is_dropped(token, tonumber(fields[i + 1])) then
      redis.call('HDEL', keys.profile, fields[i])
      dropped[#dropped + 1] = token
    end
  end
  if #dropped > 0 then publish('!' .. table.concat(dropped, ' ')) end
end

local function add_token()
  local serial = redis.call('HINCRBY', keys.profile, 'tokens', 1)
  redis.call('HSET', keys.profile, 'token:' .. args.new_token, serial, 'active_at', args.now)
  if serial > TOKENS_KEPT then drop_tokens(function(_, n) return n <= serial - TOKENS_KEPT end) end
end
