-- Returns whether the player is banned.
local function authenticate(player, token)
  local found = redis.call('HMGET', key_of(player, 'profile'), 'token:' .. token, 'erasing', 'banned')
  if not found[1] or found[2] then refuse('unauthenticated') end
  return found[3]
end

local function authorize_write(player, token)
  if authenticate(player, token) then refuse('banned') end
end
