#!lua flags=no-writes
-- Returns how many cards have been called, or nothing if the player has no seat.
return redis.call('ZSCORE', keys.placed, args.player) and (tonumber(redis.call('HGET', keys.round, 'called')) or 0)
