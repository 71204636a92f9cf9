#!lua
-- uses: caller limit request
-- Records that the player hosts a new friend challenge, and returns its id. A repeated request gets the first id.
-- Returns nothing if the player is a guest and the node must first charge their address's allowance, which is in
-- another slot.
authenticate(true)
local first = made_before()
if first then return first end
if args.guests_owe and redis.call('HEXISTS', keys.profile, 'external_id') == 0 then
  return check_limit(keys.hosting_limit, args.limit, 'too_many_challenges')
end
spend(keys.hosting_limit, args.limit, 'too_many_challenges', 3600000)
redis.call('ZADD', keys.entered, args.now, args.challenge)
redis.call('ZADD', keys.hosted, args.now, args.challenge)
redis.call('HSET', keys.notes, 'host:' .. args.challenge, '')
redis.call('HSET', keys.profile, 'active_at', args.now)
remember(args.challenge)
return args.challenge
