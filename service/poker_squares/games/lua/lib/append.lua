-- uses: game
local function is_taken(game, square)
  for i = 1, #game.placements, PLACEMENT_SIZE do
    if string.byte(game.placements, i) == square then return true end
  end
end

-- Adds a placement to the game and returns its time. That is never before the previous placement's, because nodes'
-- clocks may differ and a replay must not run backwards.
local function append(game, square)
  local elapsed = math.min(math.max(args.now, last_placed_at(game) or game.created_at) - game.created_at, 2 ^ 40 - 1)
  game.placements = game.placements .. struct.pack(PLACEMENT, square, elapsed)
  return game.created_at + elapsed
end
