#!lua flags=no-writes
-- uses: entries
local board, player, limit = args.board, args.player_id, args.limit
local key = board_key(board)
local centred = (redis.call('ZRANK', key, player) or 0) - math.floor(limit / 2)
return page(board, math.max(0, math.min(centred, redis.call('ZCARD', key) - limit)), limit)
