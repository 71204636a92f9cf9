-- uses: round publish
-- The steps of a round's clock. A turn does not wait for a seat that has missed MISSES_WAITED_FOR turns in a row.
local MISSES_WAITED_FOR, LONGEST_PAUSE = 3, 3600000

local function is_under_way(round)
  return round.called > 0 and round.called < OVER
end

local function give_full_clock(round)
  round.ends_at, round.clock_set_at = args.now + round.seconds * 1000, math.max(args.store_now, args.outage_ended_at or 0)
  redis.call('HSET', keys.round, 'called', round.called, 'ends_at', round.ends_at, 'clock_set_at', round.clock_set_at)
  publish(round.called)
end

local function pause(round, by)
  round.paused_by, round.paused_until = by, args.now + LONGEST_PAUSE
  redis.call('HSET', keys.round, 'paused_by', by, 'paused_until', round.paused_until)
  publish(round.called)
end

local function resume(round)
  round.paused_by, round.paused_until = nil, nil
  redis.call('HDEL', keys.round, 'paused_by', 'paused_until')
  give_full_clock(round)
end

-- Stops the turn from waiting for its late seats. Only the one caller that this happens to is told to place their
-- cards, however many placements arrive together.
local function seal(round)
  round.sealed, round.is_newly_sealed = round.called, true
  redis.call('HSET', keys.round, 'sealed', round.called)
end

-- Calls the next card if every seat has this one down, and seals the turn if only absent seats are left.
local function advance(round)
  if not round.seconds or round.called == OVER then return end
  local slowest = tonumber(redis.call('ZRANGE', keys.placed, 0, 0, 'WITHSCORES')[2]) or GONE
  if round.paused_by and slowest < GONE then return end  -- With no seat left, even a paused game ends.
  if slowest >= round.called then
    round.called = slowest == GONE and OVER or round.called + 1
    give_full_clock(round)
  end
  if round.called == OVER or round.sealed == round.called then return end
  local awaited = redis.call('ZCOUNT', keys.chosen, round.called - MISSES_WAITED_FOR, round.called - 1)
  if awaited == 0 and (round.unattended or has_placement(round)) then seal(round) end
end
