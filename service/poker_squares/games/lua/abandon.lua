#!lua
-- uses: caller history commit unrated
authenticate(true)
local game = load_game(args.game)
if game.status == FINISHED then refuse('game_over') end
if args.turn and args.turn * PLACEMENT_SIZE ~= #game.placements then refuse('wrong_turn') end
if game.status == ABANDONED then return encoded(game) end
game.status = ABANDONED
put_in_history(game)
if game.placements ~= '' then rate_at(game, game.created_at) end
redis.call('HDEL', keys.reveals, game.challenge)
return commit_game(game)
