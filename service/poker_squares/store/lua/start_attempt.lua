#!lua
-- uses: caller start
authenticate(true)
local attempt = redis.call('HGET', keys.attempts, args.challenge)
if attempt then return encoded(load_game(attempt)) end
local cup = find_cup(args.challenge)
if not args.is_open or cup and args.now >= cup.closes_at then refuse('challenge_not_open') end
if args.verified_only and redis.call('HEXISTS', keys.profile, 'external_id') == 0 then refuse('verified_only') end
local started = start_game(args.table, args.challenge)
redis.call('HSET', keys.attempts, args.challenge, args.game)
return started
