#!lua
-- uses: place commit
local game, placed_at = place()
if not placed_at then return {0, encoded(game)} end
-- The last card belongs to finish.lua. It only comes here if the game was not ready for it when read.
if args.turn == 24 then refuse('wrong_turn') end
return {1, commit_game(game)}
