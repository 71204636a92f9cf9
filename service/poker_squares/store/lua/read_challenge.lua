#!lua flags=no-writes
return {redis.call('HGET', keys.challenges, args.id), redis.call('HGET', keys.challenge_extras, args.id)}
