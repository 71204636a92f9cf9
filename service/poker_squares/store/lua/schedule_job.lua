#!lua flags=allow-oom
redis.call('ZADD', keys.queue, args.due, args.subject)
