#!lua flags=allow-oom
-- uses: index publish
-- The last step, once the player is off every board. UNLINK frees large values in the background.
local external_id = redis.call('HGET', keys.profile, 'external_id')
if external_id then redis.call('HDEL', keys.accounts, external_id) end
index_remove(keys.players, keys.players_by_ban, args.player)
redis.call('UNLINK', unpack(args.parts))
publish('')
