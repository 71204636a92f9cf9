#!lua
-- uses: limit
-- Counts one use against an address's limits for the minute and the day, or refuses. The day's limit is
-- checked first, so that a refusal names the longer wait and counts nothing. Without `is_spent` it only checks.
check_limit(keys.day, args.per_day, args.reason)
if not args.is_spent then return check_limit(keys.minute, args.per_minute, args.reason) end
spend(keys.minute, args.per_minute, args.reason)
spend(keys.day, args.per_day, args.reason, 86400000)
