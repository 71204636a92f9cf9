#!lua flags=no-writes
-- uses: caller game
local owner, key, reader, token = unpack(ARGV)
if token ~= '' then authenticate(reader, token) end
return report(load_game(owner, key))
