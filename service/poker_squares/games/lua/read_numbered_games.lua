#!lua flags=no-writes
-- uses: game
-- Returns the game with each of these serial numbers, or nothing in the place of one that has been deleted.
local games = {}
for i, serial in ipairs(args.serials) do
  local key = redis.call('ZRANGE', keys.history, serial, serial, 'BYSCORE')[1]
  games[i] = key and encoded(load_game(key)) or false
end
return games
