-- uses: append unrated
-- Returns the game and, unless this is a repeat, the time of the placement that it appended.
local function place()
  local game, turn, square = load_game(args.game), args.turn, args.square
  if string.byte(game.placements, turn * PLACEMENT_SIZE + 1) == square then return game, nil end
  if game.status ~= ACTIVE then refuse('game_over') end
  if turn * PLACEMENT_SIZE ~= #game.placements then refuse('wrong_turn') end
  if is_taken(game, square) then refuse('square_taken') end
  rate_once_idle(game)
  return game, append(game, square)
end

-- Records that the player has just placed a card. Returns when they last did, or 0.
local function note_play()
  local before = tonumber(redis.call('HGET', keys.profile, 'played_at')) or 0
  if args.now > before then redis.call('HSET', keys.profile, 'played_at', args.now) end
  return before
end
