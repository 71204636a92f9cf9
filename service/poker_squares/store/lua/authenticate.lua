#!lua flags=no-writes
-- uses: caller
authenticate()
