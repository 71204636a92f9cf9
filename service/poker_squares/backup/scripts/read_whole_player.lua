#!lua flags=no-writes
-- uses: whole_key game_rows
-- Returns a player's keys at one instant, and how many games they have. The keys to read are KEYS from `args.first` on.
-- If the player has more than `args.latest` games, only the latest and the attempts are returned, as rows. With them
-- come the serial number up to which read_old_games.lua must read, and the counts that it must find unchanged.
local count, last_old = redis.call('HLEN', keys.games), nil
-- The old games are found through the history, so it must list every one.
if args.latest and count > args.latest
  and count == redis.call('ZCARD', keys.history) + redis.call('ZCARD', keys.seat_history) then
  last_old = tonumber(redis.call('ZRANGE', keys.history, args.latest, args.latest, 'REV', 'WITHSCORES')[2])
end

local found, in_rows = {}, last_old and {[keys.games] = true, [keys.history] = true, [keys.by_status] = true} or {}
for i = args.first, #KEYS do
  if not in_rows[KEYS[i]] then add_whole_key(found, KEYS[i]) end
end
if not last_old then return {found, count} end

local games = redis.call('ZRANGE', keys.history, last_old + 1, '+inf', 'BYSCORE')
for _, seat in ipairs(redis.call('ZRANGE', keys.seat_history, 0, -1)) do games[#games + 1] = seat end
-- A void changes an old attempt together with the player's bests, and leaves the counts as they were.
local attempts = redis.call('HGETALL', keys.attempts)
for i = 2, #attempts, 2 do games[#games + 1] = attempts[i] end
return {found, count, game_rows(games), last_old, count_by_status(last_old)}
