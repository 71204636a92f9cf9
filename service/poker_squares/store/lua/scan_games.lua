#!lua flags=no-writes
-- uses: game
local player, cursor = unpack(ARGV)
local scan, games = redis.call('HSCAN', key_of(player, 'games'), cursor, 'COUNT', 100), {}
for i = 1, #scan[2], 2 do games[#games + 1] = report(load_game(player, scan[2][i])) end
return {scan[1], games}
