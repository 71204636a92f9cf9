import time

# Only a failing test waits this long, so it can be generous enough for a busy machine.
DEADLINE = 60


def wait_until(condition, what, deadline=DEADLINE):
    """The first true value of `condition()`, for things that have no event to wait on."""
    end = time.monotonic() + deadline
    while not (value := condition()):
        assert time.monotonic() < end, f"waited {deadline} s for {what}"
        time.sleep(0.01)
    return value
