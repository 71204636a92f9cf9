#!lua flags=allow-oom
-- uses: deadline refuse
-- Creates or replaces the series if a record is given, and otherwise deletes it. Returns whether it did. A series is
-- left alone if it has been made again since it was read, and is not replaced if it has been edited since.
local stored = redis.call('HGET', keys.series, args.id)
local old, new = stored and cjson.decode(stored), args.record and cjson.decode(args.record)
if new and new.revision == 0 then
  if old then refuse('series_exists') end
  redis.call('ZADD', keys.series_by_age, store_time(), args.id)
elseif not old or old.edition ~= args.edition or new and new.revision ~= (old.revision or 0) + 1 then
  return false
end

local includes = {}
for _, challenge in ipairs(old and old.challenges or {}) do includes[challenge] = false end
for _, challenge in ipairs(new and new.challenges or {}) do includes[challenge] = true end
for challenge, is_included in pairs(includes) do
  local ids = {is_included and args.id or nil}
  for id in string.gmatch(redis.call('HGET', keys.series_by_challenge, challenge) or '', '%S+') do
    if id ~= args.id then ids[#ids + 1] = id end
  end
  if #ids > 0 then
    redis.call('HSET', keys.series_by_challenge, challenge, table.concat(ids, ' '))
  else
    redis.call('HDEL', keys.series_by_challenge, challenge)
  end
end
if new then
  redis.call('HSET', keys.series, args.id, args.record)
else
  redis.call('HDEL', keys.series, args.id)
  redis.call('ZREM', keys.series_by_age, args.id)
end
return true
