#!lua flags=no-writes
-- uses: caller index game
authenticate()
local total, games = index_page(keys.history, keys.by_status, args.status, args.offset, args.limit)
for i, key in ipairs(games) do games[i] = encoded(load_game(key)) end
return {total, games}
