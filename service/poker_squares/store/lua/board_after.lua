#!lua flags=no-writes
-- uses: page
-- The page after an entry that may since have moved or gone. An offset would skip or repeat players
-- whenever the board changed between two pages.
local key, player, standing = keys.board, args.player, args.standing
local low = redis.call('ZCOUNT', key, '-inf', '(' .. exact(standing))
local high = redis.call('ZCOUNT', key, '-inf', exact(standing))

-- Redis orders equal standings by their members' bytes, while Lua's `<` follows the locale.
local function is_after(other)
  for i = 1, #player do
    local difference = string.byte(other, i) - string.byte(player, i)
    if difference ~= 0 then return difference > 0 end
  end
  return false
end

while low < high do
  local middle = math.floor((low + high) / 2)
  if is_after(redis.call('ZRANGE', key, middle, middle)[1]) then high = middle else low = middle + 1 end
end
return page(low, args.limit)
