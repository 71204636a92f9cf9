#!lua flags=no-writes
-- Gives the width of the integers that `struct` packs, and the commands in ARGV that this user may not run.
local name = KEYS[1]

-- Some servers insist on the right number of arguments, and others crash on too few: so count down.
local function is_allowed(command)
  local words = { command, name, name, name, name, name, name }
  for count = #words, 1, -1 do
    local is_understood, allowed = pcall(redis.acl_check_cmd, unpack(words, 1, count))
    if is_understood then return allowed end
  end
  return false
end

local denied = {}
for _, command in ipairs(ARGV) do
  if not is_allowed(command) then denied[#denied + 1] = command end
end
return { struct.size('l') * 8, denied }
