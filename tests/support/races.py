from concurrent.futures import ThreadPoolExecutor
from threading import Barrier


def together(*calls):
    """The results of calls let go at one moment. Each is a function, or a tuple of one and its arguments."""
    barrier = Barrier(len(calls))

    def run(call):
        function, *arguments = call if isinstance(call, tuple) else (call,)
        barrier.wait()
        return function(*arguments)

    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(run, calls))
