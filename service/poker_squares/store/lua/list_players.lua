#!lua flags=no-writes
-- uses: index
return {index_page(keys.players, keys.players_by_ban, args.group, args.offset, args.limit)}
