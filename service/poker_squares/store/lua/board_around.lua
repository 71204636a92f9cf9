#!lua flags=no-writes
-- uses: standing entries
local board, player, limit = ARGV[1], ARGV[2], tonumber(ARGV[3])
local key = board_key(board)
local centred = (redis.call('ZRANK', key, player) or 0) - math.floor(limit / 2)
return page(board, math.max(0, math.min(centred, redis.call('ZCARD', key) - limit)), limit)
