from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import chain
from queue import SimpleQueue
from threading import Barrier, Event

from tests.support.waiting import DEADLINE


def together(*calls):
    """The results of calls let go at one moment. Each is a function, or a tuple of one and its arguments."""
    barrier = Barrier(len(calls))

    def run(call):
        function, *arguments = call if isinstance(call, tuple) else (call,)
        barrier.wait()
        return function(*arguments)

    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(run, calls))


def interleaved(chance, *parties):
    """The results of requests whose calls to Redis take turns by lot. Each party is a relay and a request."""
    arrivals, held = SimpleQueue(), {}

    def hold(party):
        arrivals.put((party, turn := Event()))
        turn.wait()

    def run(party, relay, request):
        relay.before_each = partial(hold, party)
        try:
            return request()
        finally:
            relay.before_each = lambda: None
            arrivals.put((party, None))

    with ThreadPoolExecutor(len(parties)) as pool:
        results = [pool.submit(run, number, *party) for number, party in enumerate(parties)]
        running = set(range(len(parties)))
        while running:
            while any(not held.get(party) for party in running):
                party, turn = arrivals.get(timeout=DEADLINE)
                if turn:
                    held.setdefault(party, []).append(turn)
                else:
                    running.remove(party)
            if running:
                held[chance.choice(sorted(running))].pop(0).set()
        for turn in chain(*held.values()):
            turn.set()
        return [result.result() for result in results]
