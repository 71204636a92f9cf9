#!lua flags=allow-oom
-- uses: deadline player series
-- Recomputes the player's totals in the given series, after those have been made, edited or deleted.
if not is_present() then return end
for _, series in ipairs(args.series) do
  if not add_up(series) then redis.call('HDEL', keys.bests, series.board) end
end
