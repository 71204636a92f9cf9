-- uses: limit history game modes
-- Stores a new game and returns it. Returns nothing if the player is a guest and the node must first charge their
-- address's allowance, which is in another slot.
local function start_game(table_id, challenge)
  if args.guests_owe and redis.call('HEXISTS', keys.profile, 'external_id') == 0 then
    return check_limit(keys.games_limit, args.limit, 'too_many_games')
  end
  spend(keys.games_limit, args.limit, 'too_many_games')
  if MODES[args.mode].in_stats then redis.call('HINCRBY', keys.profile, 'started:' .. table_id, 1) end
  redis.call('HSET', keys.profile, 'active_at', args.now)
  if args.source and MODES[args.mode].in_skill then redis.call('SET', keys.source, args.source, 'PX', 86400000) end
  local game = {key = args.game, status = ACTIVE, mode = args.mode, counted = 0, created_at = args.now,
    table = table_id, challenge = challenge, seed = args.seed, placements = ''}
  put_in_history(game, redis.call('HINCRBY', keys.profile, 'games', 1))
  return store_game(game)
end
