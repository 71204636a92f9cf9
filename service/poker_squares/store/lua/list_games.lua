#!lua flags=no-writes
-- uses: caller index game
local player, token, status, offset, limit = unpack(ARGV)
authenticate(player, token)
local total, games = index_page(key_of(player, 'history'), key_of(player, 'by-status'), tonumber(status),
  tonumber(offset), tonumber(limit))
for i, key in ipairs(games) do games[i] = report(load_game(player, key)) end
return {total, games}
