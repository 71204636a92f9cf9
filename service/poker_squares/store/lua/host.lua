#!lua
-- uses: caller limit request
-- Returns the id of the player's new challenge, or of the one that this request made before.
authenticate(true)
local first = made_before()
if first then return first end
spend(keys.hosting_limit, 'too_many_challenges', 3600000)
redis.call('ZADD', keys.entered, args.now, args.challenge)
redis.call('HSET', keys.notes, 'host:' .. args.challenge, '')
redis.call('HSET', keys.profile, 'active_at', args.now)
remember(args.challenge)
return args.challenge
