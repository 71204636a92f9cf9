#!lua flags=allow-oom
-- uses: caller game limit
local player, token, key, limit = unpack(ARGV)
authenticate(player, token)
local game = load_game(player, key)
if game.mode ~= PRACTICE then refuse('hints_not_allowed') end
if game.status ~= ACTIVE then refuse('game_over') end
spend(key_of(player, 'limit:advice'), limit, 'too_much_advice')
return report(game)
