#!lua flags=no-writes
-- uses: standing entries
return page(ARGV[1], tonumber(ARGV[2]), tonumber(ARGV[3]))
