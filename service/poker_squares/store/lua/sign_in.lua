#!lua
-- uses: index player
-- A token carries its player's id, so the caller first guesses the id, and is told if it is another.
local player, token, name, table_id, now, external_id, is_new, channel = unpack(ARGV)
local known = redis.call('HGET', EXTERNAL_IDS, external_id)
if known and not is_present(known) then return {'erasing', known} end
if known and known ~= player then return {'other', known} end
if not known then
  if is_new == '0' then return {'other', ''} end
  create_player(player, name, table_id, now)
  redis.call('HSET', key_of(player, 'profile'), 'external_id', external_id)
  redis.call('HSET', EXTERNAL_IDS, external_id, player)
end
add_token(player, token, now, channel)
return {'signed_in', report_player(player)}
