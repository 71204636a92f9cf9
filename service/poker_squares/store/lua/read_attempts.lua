#!lua flags=no-writes
-- uses: caller
local player, token = ARGV[1], ARGV[2]
if token ~= '' then authenticate(player, token) end
return #ARGV > 2 and redis.call('HMGET', key_of(player, 'attempts'), unpack(ARGV, 3)) or {}
