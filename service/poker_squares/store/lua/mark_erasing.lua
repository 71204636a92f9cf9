#!lua flags=allow-oom
-- From this mark on, nothing more is written for the player. Their token still opens this one script,
-- so that an interrupted request can be repeated. The operator sends no token.
local player, token = unpack(ARGV)
local profile = key_of(player, 'profile')
if token == '' then
  if redis.call('EXISTS', profile) == 0 then refuse('no_player') end
else
  local found = redis.call('HMGET', profile, 'token:' .. token, 'banned', 'external_id')
  if not found[1] then refuse('unauthenticated') end
  if found[2] then refuse('banned') end
  if found[3] then refuse('verified_stays') end
end
redis.call('HSET', profile, 'erasing', 1)
