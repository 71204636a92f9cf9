#!lua flags=allow-oom
-- uses: caller limit
local player, token, limit = unpack(ARGV)
authenticate(player, token)
spend(key_of(player, 'limit:advice'), limit, 'too_much_advice')
