#!lua flags=allow-oom
-- uses: names standing
-- Makes some of a player's entries match the player as they are now, so a ban, an unban and an erasure can
-- overlap or be repeated in any order. Returns the cursor for the rest.
local marks = redis.call('HMGET', keys.profile, 'banned', 'erasing')
local scan = redis.call('HSCAN', keys.bests, args.cursor, 'COUNT', 100)
for i = 1, #scan[2], 2 do
  local key = board_key(scan[2][i])
  if marks[1] or marks[2] then
    redis.call('ZREM', key, args.player)
  else
    redis.call('ZADD', key, exact(standing_of(scan[2][i + 1])), args.player)
  end
end
return scan[1]
