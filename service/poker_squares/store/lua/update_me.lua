#!lua
-- uses: caller player
authenticate(true)
set_name_and_table()
redis.call('HSET', keys.profile, 'active_at', args.now)
return encoded_player()
