#!lua flags=allow-oom
-- uses: standing
-- Makes some of a player's entries match the player as they are now, so a ban, an unban and an erasure can
-- overlap or be repeated in any order. Returns the cursor for the rest.
local player, cursor = unpack(ARGV)
local marks = redis.call('HMGET', key_of(player, 'profile'), 'banned', 'erasing')
local scan = redis.call('HSCAN', key_of(player, 'bests'), cursor, 'COUNT', 100)
for i = 1, #scan[2], 2 do
  local key = board_key(scan[2][i])
  if marks[1] or marks[2] then
    redis.call('ZREM', key, player)
  else
    redis.call('ZADD', key, exact(standing_of(scan[2][i + 1])), player)
  end
end
return scan[1]
