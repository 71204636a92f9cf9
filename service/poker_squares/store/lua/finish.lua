#!lua
-- uses: deadline index place commit standing modes
-- The last card, with the stats and the player's bests. It notes the bests that it raised, for finishing.py.
local game, placed_at = place()
if not placed_at then return {0, encoded(game), redis.call('HGET', keys.raised, game.key)} end
local points, boards = args.points, args.boards
if not points then refuse('wrong_turn') end  -- The game was not ready for this card when it was read.

game.status, game.counted = FINISHED, #boards > 0 and 1 or 0
index_move(keys.history, keys.by_status, game.key, FINISHED)
redis.call('HDEL', keys.reveals, game.challenge)

if MODES[game.mode].in_stats then
  redis.call('HINCRBY', keys.profile, 'finished:' .. game.table, 1)
  redis.call('HINCRBY', keys.profile, 'won:' .. game.table, args.won and 1 or 0)
  redis.call('HINCRBY', keys.profile, 'points:' .. game.table, points)
  local best = redis.call('HGET', keys.profile, 'best:' .. game.table)
  if not best or points > tonumber(best) then redis.call('HSET', keys.profile, 'best:' .. game.table, points) end
end
if args.daily then redis.call('SETBIT', keys.dailies, args.daily, 1) end

local standing, raised = placed_at - points * POINT, {}
for _, board in ipairs(boards) do
  local best = redis.call('HGET', keys.bests, board)
  if not best or points > points_of(standing_of(best)) then
    redis.call('HSET', keys.bests, board, pack_best(standing, game.key))
    raised[#raised + 1] = board
  end
end
local note = #raised > 0 and cmsgpack.pack({points, raised})
if note then redis.call('HSET', keys.raised, game.key, note) end
return {1, commit_game(game), note}
