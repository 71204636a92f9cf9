#!lua
-- uses: caller place commit
-- Places any card but the last, which finish.lua places. Returns whether the card was new, the game, when its
-- challenge's reveal is expected, and when the player last placed a card.
authenticate(true)
local game, placed_at = place()
local reveals_at = game.challenge ~= '' and tonumber(redis.call('HGET', keys.reveals, game.challenge))
if not placed_at then return {0, encoded(game), reveals_at or 0} end
return {1, commit_game(game), reveals_at or 0, note_play()}
