#!lua flags=allow-oom
local player, board = unpack(ARGV)
redis.call('ZREM', board_key(board), player)
redis.call('HDEL', key_of(player, 'bests'), board)
