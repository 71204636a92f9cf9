#!lua flags=allow-oom
-- uses: publish
-- Stops a cancelled game from taking seats, which take_seat.lua refuses once the round exists.
redis.call('HSET', keys.round, 'called', 0)
publish(0)
