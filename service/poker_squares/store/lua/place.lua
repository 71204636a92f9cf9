#!lua
-- uses: place commit
local game, placed_at = place()
-- The last card belongs to finish.lua. It only comes here if the game was not ready for it when read.
if placed_at and args.turn == 24 then refuse('wrong_turn') end
local reveals_at = game.challenge ~= '' and tonumber(redis.call('HGET', keys.reveals, game.challenge))
return {placed_at and 1 or 0, placed_at and commit_game(game) or encoded(game), reveals_at or 0}
