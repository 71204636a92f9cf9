#!lua flags=allow-oom
-- uses: deadline player history commit
-- Gives up a removed seat's game for its player, unless it has ended. Returns the game, or nothing if it has gone.
local game = is_present() and find_game(redis.call('HGET', keys.attempts, args.challenge) or '')
if not game then return end
if game.status ~= ACTIVE then return encoded(game) end
game.status = ABANDONED
put_in_history(game)
return commit_game(game)
