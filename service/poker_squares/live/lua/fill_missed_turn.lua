#!lua
-- uses: player append commit missed
-- Puts a seat's missed card on its first empty square, unless it is the last card, which finish.lua places. With no
-- turn it only reads. Returns the game and its missed turns, or nothing if the game has gone.
local game = is_present() and find_game(redis.call('HGET', keys.attempts, args.challenge) or '')
if not game then return end
while args.turn and game.status == ACTIVE and #game.placements <= math.min(args.turn, 23) * PLACEMENT_SIZE do
  local square = 0
  while is_taken(game, square) do square = square + 1 end
  note_missed(game, #game.placements / PLACEMENT_SIZE)
  append(game, square)
  commit_game(game)
end
return {encoded(game), missed_turns(game)}
