#!lua flags=no-writes
-- uses: game_rows
-- Returns a page of the games that read_whole_player.lua left out, oldest first, and their counts as they are now.
local games = redis.call('ZRANGE', keys.history, args.after + 1, args.last_old, 'BYSCORE', 'LIMIT', 0, args.limit)
return {game_rows(games), count_by_status(args.last_old)}
