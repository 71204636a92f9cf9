#!lua
-- uses: caller index game
local player, token, key, channel = unpack(ARGV)
authorize_write(player, token)
local game = load_game(player, key)
if game.status == FINISHED then refuse('game_over') end
if game.status == ABANDONED then return report(game) end
game.status = ABANDONED
index_move(key_of(player, 'history'), key_of(player, 'by-status'), key, ABANDONED)
return commit_game(game, channel)
