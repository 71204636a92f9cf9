#!lua flags=no-writes
-- uses: entries
return page(args.board, args.offset, args.limit)
