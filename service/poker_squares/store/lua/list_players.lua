#!lua flags=no-writes
-- uses: index player
local external_id, group, offset, limit = ARGV[1], tonumber(ARGV[2]), tonumber(ARGV[3]), tonumber(ARGV[4])
local total, players = 0, {}
if external_id == '' then
  total, players = index_page(PLAYERS, PLAYERS_BY_BAN, group, offset, limit)
else
  local player = redis.call('HGET', EXTERNAL_IDS, external_id)
  if player and (not group or group == redis.call('HEXISTS', key_of(player, 'profile'), 'banned')) then
    total, players = 1, offset == 0 and {player} or {}
  end
end
for i, player in ipairs(players) do players[i] = report_player(player) end
return {total, players}
