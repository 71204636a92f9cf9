#!lua flags=allow-oom
if redis.call('GET', keys.installation) == args.before then redis.call('SET', keys.installation, args.record) end
