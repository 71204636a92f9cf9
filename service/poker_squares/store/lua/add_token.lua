#!lua
-- uses: caller tokens
authenticate(true)
add_token()
