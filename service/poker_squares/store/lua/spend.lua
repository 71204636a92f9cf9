#!lua
-- uses: limit
spend(keys.count, args.reason)
