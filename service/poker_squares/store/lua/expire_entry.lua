#!lua flags=allow-oom
-- uses: names
redis.call('ZREM', board_key(args.board), args.player)
redis.call('HDEL', keys.bests, args.board)
