#!lua
-- uses: caller limit index game start
local player, token, key, mode, table_id, seed, now, limit, challenge, is_open, verified_only = unpack(ARGV)
authorize_write(player, token)
local attempt = redis.call('HGET', key_of(player, 'attempts'), challenge)
if attempt then return report(load_game(player, attempt)) end
local cup = find_cup(challenge)
if is_open == '0' or cup and tonumber(now) >= cup.closes_at then refuse('challenge_not_open') end
if verified_only == '1' and redis.call('HEXISTS', key_of(player, 'profile'), 'external_id') == 0 then
  refuse('verified_only')
end
local started = start_game(player, key, mode, table_id, challenge, seed, now, limit)
redis.call('HSET', key_of(player, 'attempts'), challenge, key)
return started
