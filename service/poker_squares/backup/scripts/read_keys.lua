#!lua flags=no-writes
-- uses: whole_key
-- Returns all the keys in KEYS at one instant, but no value that has more than `args.most` entries.
local found = {}
for _, key in ipairs(KEYS) do add_whole_key(found, key, args.most) end
return found
