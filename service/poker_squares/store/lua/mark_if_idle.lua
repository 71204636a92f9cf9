#!lua flags=allow-oom
-- Returns whether the player is to be erased: an idle guest, or one whose erasure was cut short.
-- A ranked finish leaves an all-time best, whose game never expires, so having no games covers that too.
local player, cutoff = ARGV[1], tonumber(ARGV[2])
local profile = key_of(player, 'profile')
local found = redis.call('HMGET', profile, 'erasing', 'external_id', 'active_at')
if found[1] then return 1 end
if found[2] or not found[3] or tonumber(found[3]) > cutoff then return 0 end
if redis.call('EXISTS', key_of(player, 'games')) == 1 then return 0 end
redis.call('HSET', profile, 'erasing', 1)
return 1
