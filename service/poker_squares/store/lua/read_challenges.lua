#!lua flags=no-writes
return {redis.call('HMGET', keys.challenges, unpack(args.ids)),
  redis.call('HMGET', keys.challenge_extras, unpack(args.ids))}
