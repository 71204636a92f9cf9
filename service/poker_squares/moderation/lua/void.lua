#!lua flags=allow-oom
-- uses: deadline player commit series unrated
-- Voids an attempt or restores it, and updates the player's best results, streak and series totals to match.
-- While an attempt is void, its note holds the result that it would have on the board, if any.
if not is_present() then refuse('no_game') end
local game = load_game(args.game)
local board, note = 'challenge:' .. game.challenge, 'void:' .. game.challenge
local best = redis.call('HGET', keys.notes, note)
if args.void == (best ~= false) then return end
if args.void then
  best = result_in(game.challenge) or ''
  redis.call('HSET', keys.notes, note, best)
  redis.call('HDEL', keys.notes, 'kept:' .. game.challenge)
  redis.call('HDEL', keys.bests, board)
else
  redis.call('HDEL', keys.notes, note)
  if best ~= '' then redis.call('HSET', keys.bests, board, best) end
end
rate_at(game, game.created_at)
-- An older game, whose figures may have been dropped, takes a void one's place in the player's skill.
if args.void then redis.call('HSET', keys.profile, 'reread_history', 1) end
if best == '' then return end

game.counted = args.void and 0 or 1
commit_game(game)
if args.daily then
  local stands = false
  for _, daily in ipairs(args.dailies_that_day) do stands = stands or result_in(daily) end
  redis.call('SETBIT', keys.dailies, args.daily, stands and 1 or 0)
end
for _, series in ipairs(args.series) do
  if not add_up(series) then redis.call('HDEL', keys.bests, series.board) end
end
