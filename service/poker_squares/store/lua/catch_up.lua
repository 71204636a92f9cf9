#!lua flags=allow-oom
-- uses: deadline player game series
-- What a start and a finish keep, for attempts from before format 2 or results from before a series.
if not is_present() then return end
for _, challenge in ipairs(args.challenges) do
  local game = find_game(redis.call('HGET', keys.attempts, challenge) or '')
  if game and redis.call('ZADD', keys.entered, 'NX', game.created_at, challenge) == 1 then
    redis.call('HSET', keys.unweighed, challenge, '')
  end
end
for _, series in ipairs(args.series) do add_up(series) end
