#!lua flags=allow-oom
-- Returns when the upgrade began. That is kept as a score below every player's, where no walk looks.
redis.call('ZADD', keys.upgrading, 'NX', -args.now, '')
return -redis.call('ZSCORE', keys.upgrading, '')
