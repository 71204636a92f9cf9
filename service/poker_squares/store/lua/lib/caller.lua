-- uses: refuse
-- A call with no token is a fault here, and never a way past the check.
local function authenticate(is_writing)
  local found = redis.call('HMGET', keys.profile, 'token:' .. args.token, 'erasing', 'banned')
  if not found[1] or found[2] then refuse('unauthenticated') end
  if found[3] and is_writing then refuse('banned') end
end
