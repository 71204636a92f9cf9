-- uses: caller game
-- Returns the game and, unless this is a repeat, the time of the placement that it appended.
local function place()
  authenticate(true)
  local game, turn, square = load_game(args.game), args.turn, args.square
  local placements = game.placements
  if string.byte(placements, turn * PLACEMENT_SIZE + 1) == square then return game, nil end
  if game.status ~= ACTIVE then refuse('game_over') end
  if turn * PLACEMENT_SIZE ~= #placements then refuse('wrong_turn') end
  for i = 1, #placements, PLACEMENT_SIZE do
    if string.byte(placements, i) == square then refuse('square_taken') end
  end
  -- Nodes' clocks may differ, and a replay must not run backwards.
  local earliest = turn > 0 and struct.unpack('>I5', placements, #placements - 4) or 0
  local elapsed = math.min(math.max(args.now - game.created_at, earliest), 2 ^ 40 - 1)
  game.placements = placements .. struct.pack(PLACEMENT, square, elapsed)
  return game, game.created_at + elapsed
end
