#!lua flags=no-writes
-- Returns how many are closed, and a page with the latest `opens_at` or `final_at` first.
local order, now, offset, limit = unpack(ARGV)
local index = order == 'opens_at' and CHALLENGES_BY_OPENING or CHALLENGES_BY_FINAL
local ids = redis.call('ZRANGE', index, offset, offset + limit - 1, 'REV')
local closed = redis.call('ZCOUNT', CHALLENGES_BY_FINAL, '-inf', now)
return {closed, #ids > 0 and redis.call('HMGET', CHALLENGES, unpack(ids)) or {}}
