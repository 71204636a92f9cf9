-- uses: refuse
-- The packed game: a head, then six bytes for each placement. record.py reads the same layout.
local HEAD, PLACEMENT, PLACEMENT_SIZE = '>BBBI6Bc0Bc0Hc0', '>BI5', 6
local ACTIVE, FINISHED, ABANDONED = 0, 1, 2

local function find_game(key)
  local record = redis.call('HGET', keys.games, key)
  if not record then return nil end
  local status, mode, counted, created_at, table_id, challenge, seed, rest = struct.unpack(HEAD, record)
  return {key = key, record = record, status = status, mode = mode, counted = counted, created_at = created_at,
    table = table_id, challenge = challenge, seed = seed, placements = string.sub(record, rest)}
end

local function last_placed_at(game)
  local placements = game.placements
  return placements ~= '' and game.created_at + struct.unpack('>I5', placements, #placements - 4)
end

local function load_game(key)
  return find_game(key) or refuse('no_game')
end

-- Returns the game as replies and events carry it: its key, then its packed record.
local function encoded(game)
  return game.key .. game.record
end

local function store_game(game)
  game.record = struct.pack(HEAD, game.status, game.mode, game.counted, game.created_at, #game.table, game.table,
    #game.challenge, game.challenge, #game.seed, game.seed) .. game.placements
  redis.call('HSET', keys.games, game.key, game.record)
  return encoded(game)
end
