#!lua
-- uses: caller index commit
authenticate(true)
local game = load_game(args.game)
if game.status == FINISHED then refuse('game_over') end
if game.status == ABANDONED then return encoded(game) end
game.status = ABANDONED
index_move(keys.history, keys.by_status, game.key, ABANDONED)
redis.call('HDEL', keys.reveals, game.challenge)
return commit_game(game)
