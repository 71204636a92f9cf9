#!lua flags=allow-oom
-- uses: caller tokens
authenticate(true)
drop_tokens(function(other) return other ~= args.token end)
