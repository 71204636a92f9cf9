#!lua flags=allow-oom
-- uses: feed
-- Returns a page of the operator's feed, for `read` in core/event_log.py. While there are still old events to
-- drop it returns nothing, and the caller runs it again.
if not trim(200) then return end
local range = {(args.after or counter('dropped_to')) + 1, '+inf', 'BYSCORE'}
if args.backwards then range = {args.after and args.after - 1 or '+inf', '-inf', 'BYSCORE', 'REV'} end
for _, option in ipairs({'LIMIT', 0, args.limit, 'WITHSCORES'}) do range[#range + 1] = option end
local found = redis.call('ZRANGE', keys.events_in_order, unpack(range))
for i = 1, #found, 2 do found[i] = redis.call('HGET', keys.events, found[i]) end
return {counter('dropped_to'), counter('last'), found}
