#!lua
-- uses: create tokens
-- A token carries its player's id, so the caller looks that up first. Returns nothing if it has changed since.
local known = redis.call('HGET', keys.accounts, args.external_id)
if known ~= (not args.is_new and args.player) or known and not is_present() then return end
if not known then
  create_player()
  redis.call('HSET', keys.profile, 'external_id', args.external_id)
  redis.call('HSET', keys.accounts, args.external_id, args.player)
end
add_token()
return encoded_player()
