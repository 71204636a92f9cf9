#!lua
-- uses: caller game place
local player, token, key, turn, square, now, channel = unpack(ARGV)
local game, placed_at = place(player, token, key, tonumber(turn), tonumber(square), now)
if not placed_at then return {0, report(game)} end
-- The last card belongs to finish.lua. It only comes here if the game was not ready for it when read.
if turn == '24' then refuse('wrong_turn') end
return {1, commit_game(game, channel)}
