#!lua flags=allow-oom
-- uses: deadline
-- From this mark on, nothing more is written for the player. Their token still opens this one script,
-- so that an interrupted request can be repeated.
if args.by_operator then
  if redis.call('EXISTS', keys.profile) == 0 then refuse('no_player') end
else
  local found = redis.call('HMGET', keys.profile, 'token:' .. args.token, 'banned', 'external_id')
  if not found[1] then refuse('unauthenticated') end
  if found[2] then refuse('banned') end
  if found[3] then refuse('verified_stays') end
end
redis.call('HSET', keys.profile, 'erasing', 1)
