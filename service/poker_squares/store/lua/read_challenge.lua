#!lua flags=no-writes
return redis.call('HGET', CHALLENGES, ARGV[1])
