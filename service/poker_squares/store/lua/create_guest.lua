#!lua
-- uses: limit create tokens
spend('ps:limit:guests:' .. args.address, 'too_many_guests')
create_player()
add_token()
return encoded_player()
