#!lua flags=no-writes
local player, cursor = unpack(ARGV)
local scan, boards = redis.call('HSCAN', key_of(player, 'bests'), cursor, 'COUNT', 100), {}
for i = 1, #scan[2], 2 do boards[#boards + 1] = scan[2][i] end
return {scan[1], boards}
