#!lua flags=no-writes
-- uses: refuse player series
-- Returns whether the player has a total in the series, and their results in it, earliest first. Each is its challenge,
-- its points, and its game's key unless retention has deleted the game.
if not is_present() then refuse('no_player') end
-- A banned player is on no board, and looks like one who has not played.
if redis.call('HEXISTS', keys.profile, 'banned') == 1 then return {0, {}} end
local results = {}
for i, result in ipairs(results_in(args.series)) do
  results[i] = {result.challenge, result.points, redis.call('HEXISTS', keys.games, result.game) == 1 and result.game}
end
return {redis.call('HEXISTS', keys.bests, args.series.board), results}
