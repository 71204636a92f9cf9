#!lua flags=allow-oom
-- uses: player game
-- Returns a page of the games that are due to be rated, the latest first, or nothing if the player has gone.
local HISTORY_READ = 1000
if not is_present() then return end
-- A void or the migration sets this mark when older games, which have no figures, may now count for skill.
if redis.call('HDEL', keys.profile, 'reread_history') == 1 then
  local history = redis.call('ZRANGE', keys.history, -HISTORY_READ, -1, 'WITHSCORES')
  -- Each game's serial number serves as its due time. That is a moment in 1970, so they are all due, in their order.
  for i = 1, #history, 2 do redis.call('ZADD', keys.unrated, 'NX', history[i + 1], history[i]) end
end

local page = {}
for i, key in ipairs(redis.call('ZRANGE', keys.unrated, args.now, 0, 'BYSCORE', 'REV', 'LIMIT', args.offset, args.limit)) do
  local game = load_game(key)
  local is_void = redis.call('HEXISTS', keys.notes, 'void:' .. game.challenge)
  page[i] = {encoded(game), tonumber(redis.call('ZSCORE', keys.history, key)), is_void}
end
return page
