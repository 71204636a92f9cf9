#!lua
-- uses: caller index game place standing
-- The last card, with the stats and every board, so that no ban or abandon can come between them.
local player, token, key, turn, square, now, channel, points, won, daily = unpack(ARGV, 1, 10)
local boards = {unpack(ARGV, 11)}
local game, placed_at = place(player, token, key, tonumber(turn), tonumber(square), now)
if not placed_at then return {0, report(game)} end
points = tonumber(points)
local cup = find_cup(game.challenge)
if cup and tonumber(now) >= cup.final_at then boards = {} end

game.status, game.counted = FINISHED, #boards > 0 and 1 or 0
index_move(key_of(player, 'history'), key_of(player, 'by-status'), key, FINISHED)

if game.mode == RANKED then
  local profile = key_of(player, 'profile')
  redis.call('HINCRBY', profile, 'finished:' .. game.table, 1)
  redis.call('HINCRBY', profile, 'won:' .. game.table, won)
  redis.call('HINCRBY', profile, 'points:' .. game.table, points)
  local best = redis.call('HGET', profile, 'best:' .. game.table)
  if not best or points > tonumber(best) then redis.call('HSET', profile, 'best:' .. game.table, points) end
end
if daily ~= '' then redis.call('SETBIT', key_of(player, 'dailies'), daily, 1) end

local bests, standing = key_of(player, 'bests'), placed_at - points * POINT
for _, board in ipairs(boards) do
  local best = redis.call('HGET', bests, board)
  if not best or points > points_of(standing_of(best)) then
    redis.call('HSET', bests, board, pack_best(standing, key))
    redis.call('ZADD', board_key(board), exact(standing), player)
  end
end
return {1, commit_game(game, channel)}
