#!lua flags=allow-oom
-- Saves how far a walk through all the players has got. See `walk_players` in core/scanning.py.
redis.call('HSET', keys.sweep, args.walk, args.after)
