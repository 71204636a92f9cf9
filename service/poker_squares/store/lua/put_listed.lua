#!lua flags=allow-oom
-- uses: deadline
-- `upgrading` exists only while format 1 nodes may: see upgrade.py.
if not args.serial then
  redis.call('ZREM', keys.players, args.player)
  redis.call('ZREM', keys.upgrading, args.player)
  return
end
redis.call('ZADD', keys.players, args.serial, args.player)
if redis.call('EXISTS', keys.upgrading) == 1 then redis.call('ZADD', keys.upgrading, args.serial, args.player) end
