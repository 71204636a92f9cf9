#!lua flags=allow-oom
-- uses: deadline player game standing
-- Saves a player's figures, with the skill that follows from them. Returns false if they have changed since they were read.
if not is_present() or redis.sha1hex(redis.call('GET', keys.figures) or '') ~= args.before then return false end
-- The figures come apart from the other arguments, since Lua's msgpack has no type for bytes.
if ARGV[2] then redis.call('SET', keys.figures, ARGV[2]) end

-- A game that has changed since it was read stays in the set.
for _, seen in ipairs(args.seen) do
  local game = find_game(seen.key)
  local is_void = game and redis.call('HEXISTS', keys.notes, 'void:' .. game.challenge) == 1
  if game and #game.placements == seen.turn * PLACEMENT_SIZE and (game.status == ACTIVE) == seen.is_active and is_void == seen.is_void then
    if seen.due then redis.call('ZADD', keys.unrated, seen.due, seen.key) else redis.call('ZREM', keys.unrated, seen.key) end
  end
end

for _, rating in ipairs(args.ratings) do
  local field = 'skill:' .. rating.table
  if rating.skill then redis.call('HSET', keys.profile, field, rating.skill) else redis.call('HDEL', keys.profile, field) end
  local serial = rating.latest_serial
  local key = serial and redis.call('ZRANGE', keys.history, serial, serial, 'BYSCORE')[1]
  if key then
    redis.call('HSET', keys.bests, rating.board, pack_best(last_placed_at(load_game(key)) - rating.points * POINT, key))
  else
    redis.call('HDEL', keys.bests, rating.board)
  end
end
return true
