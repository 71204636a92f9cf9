local function key_of(player, part) return 'ps:{' .. player .. '}:' .. part end
local function board_key(board) return 'ps:board:' .. board end
