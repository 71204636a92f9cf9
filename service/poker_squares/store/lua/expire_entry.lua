#!lua flags=allow-oom
-- uses: deadline
redis.call('HDEL', keys.bests, args.board)
