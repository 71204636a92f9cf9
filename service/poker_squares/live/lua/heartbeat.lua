#!lua flags=allow-oom
-- Records that a node has just reached the whole store, and adds a round to those whose clocks are running if one is
-- given. Returns when the latest outage ended, whether running rounds have yet to be told of it, and whether any runs.
local was_running = redis.call('EXISTS', keys.running) == 1
local beat_at, outage_ended_at = unpack(redis.call('HMGET', keys.heartbeat, 'beat_at', 'outage_ended_at'))
beat_at = tonumber(beat_at) or 0
local is_outage = args.now - beat_at > args.longest_gap
if is_outage then outage_ended_at = args.now end
redis.call('HSET', keys.heartbeat, 'beat_at', math.max(beat_at, args.now), 'outage_ended_at', outage_ended_at)

if args.challenge then redis.call('ZADD', keys.running, args.now, args.challenge) end
local stale = redis.call('ZRANGE', keys.running, '-inf', args.stale_before, 'BYSCORE', 'LIMIT', 0, 100)
if #stale > 0 then redis.call('ZREM', keys.running, unpack(stale)) end
return {tonumber(outage_ended_at), is_outage and was_running, redis.call('EXISTS', keys.running)}
