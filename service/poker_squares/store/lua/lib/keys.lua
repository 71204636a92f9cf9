-- Every key that scripts use. docs/architecture.md says what each holds, and why.
local PLAYERS, PLAYERS_BY_BAN, LAST_PLAYER = 'ps:players', 'ps:players:by-ban', 'ps:players:last'
local EXTERNAL_IDS, SWEEP = 'ps:external-ids', 'ps:sweep'
local CHALLENGES = 'ps:challenges'
local CHALLENGES_BY_OPENING, CHALLENGES_BY_FINAL = 'ps:challenges:by-opening', 'ps:challenges:by-final'

-- erase.lua deletes these parts of a player, so a new part belongs in this list.
local PLAYER_PARTS = 'profile games history by-status bests attempts dailies requests requests-by-age '
  .. 'limit:games limit:advice'

local function key_of(player, part) return 'ps:{' .. player .. '}:' .. part end
local function board_key(board) return 'ps:board:' .. board end
local function guest_limit_key(address) return 'ps:limit:guests:' .. address end
