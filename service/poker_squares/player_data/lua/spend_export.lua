#!lua
-- uses: caller limit
authenticate()
spend(keys.export_limit, args.limit, 'too_many_exports', 3600000)
