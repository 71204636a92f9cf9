#!lua
-- uses: deadline caller player place commit modes series missed
-- Places the last card, and updates the player's statistics and best results. It leaves a note of the boards that must
-- now be updated, for games/finishing.py. Returns whether the card was new, the game, that note, and when the
-- player last placed a card.
if not args.is_missed then authenticate(true) elseif not is_present() then refuse('no_game') end
local game, placed_at = place()
if not placed_at then return {0, encoded(game), redis.call('HGET', keys.raised, game.key), 0} end
local points, boards = args.points, args.boards
if not points then refuse('wrong_turn') end  -- The game was not ready for this card when it was read.
local best = pack_best(placed_at - points * POINT, game.key)

-- A live seat that placed none of its own cards does not count.
if args.is_missed and note_missed(game, args.turn) == args.turn + 1 then boards = {} end
if game.challenge ~= '' then
  redis.call('HDEL', keys.reveals, game.challenge)
  if #boards > 0 and redis.call('HEXISTS', keys.notes, 'void:' .. game.challenge) == 1 then
    redis.call('HSET', keys.notes, 'void:' .. game.challenge, best)
    boards = {}
  end
end
game.status, game.counted = FINISHED, #boards > 0 and 1 or 0
put_in_history(game)
rate_at(game, game.created_at)
local played_before = args.is_missed and 0 or note_play()

if MODES[game.mode].in_stats then
  redis.call('HINCRBY', keys.profile, 'finished:' .. game.table, 1)
  redis.call('HINCRBY', keys.profile, 'won:' .. game.table, args.won and 1 or 0)
  redis.call('HINCRBY', keys.profile, 'points:' .. game.table, points)
  local highest = redis.call('HGET', keys.profile, 'best:' .. game.table)
  if not highest or points > tonumber(highest) then redis.call('HSET', keys.profile, 'best:' .. game.table, points) end
end

local raised, changed = {}, {}
for _, board in ipairs(boards) do
  local before = redis.call('HGET', keys.bests, board)
  if not before or points > points_of(standing_of(before)) then
    redis.call('HSET', keys.bests, board, best)
    table.insert(raised, board)
  end
end
if #raised == 0 then return {1, commit_game(game), false, played_before} end

if args.daily then redis.call('SETBIT', keys.dailies, args.daily, 1) end
for _, series in ipairs(args.series) do table.insert(add_up(series) == game.key and raised or changed, series.board) end
local note = cmsgpack.pack({points, raised, changed})
redis.call('HSET', keys.raised, game.key, note)
return {1, commit_game(game), note, played_before}
