#!lua flags=allow-oom
-- uses: deadline unseat
-- Adds a player's attempt to a challenge's lists. Without `created_at` it removes them from the lists and from their
-- live seat, and deletes their name as its host unless `is_theirs` says that they still have a part in it.
local player = args.player
if args.created_at then
  redis.call('ZADD', keys.by_start, args.created_at, player)
  redis.call('ZADD', keys.by_foresight, args.foresight, player)
  if args.network then redis.call('ZADD', keys.by_network, args.network, player) end
  return
end
local network = args.is_erased and redis.call('ZSCORE', keys.by_network, player)
if network then redis.call('HINCRBY', keys.erased_by_network, string.format('%012x', network), 1) end
local was_listed = redis.call('ZREM', keys.by_start, player) == 1
-- The counts of erased attempts are shown only beside other attempts, so they go when retention deletes the last one.
if was_listed and not args.is_erased and redis.call('EXISTS', keys.by_start) == 0 then
  redis.call('UNLINK', keys.erased_by_network)
end
redis.call('ZREM', keys.by_foresight, player)
redis.call('ZREM', keys.by_network, player)
redis.call('ZREM', keys.removed, player)
unseat(player)
local host = not args.is_theirs and redis.call('HGET', keys.host, args.challenge)
if host and cjson.decode(host).host_id == player then redis.call('HDEL', keys.host, args.challenge) end
