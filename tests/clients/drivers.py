"""One way to work either library, so that both are held to the same tests.

`start(name, *arguments, **fields)` calls a method of the client, or with `live.` one of the game being
followed, and gives a future. `heard` has what each listener was told.
"""

import asyncio
import dataclasses
import itertools
import json
import re
import subprocess
import threading
from collections import defaultdict
from concurrent.futures import Future

from anyio.from_thread import start_blocking_portal

import poker_squares_sdk as sdk
from tests.support.pages import ROOT
from tests.support.programs import npm_packages
from tests.support.waiting import DEADLINE, wait_until


def camel(name):
    return re.sub(r"_(\w)", lambda match: match[1].upper(), name)


class Driver:
    def __init__(self):
        self.heard = defaultdict(list)
        self.crashes = []

    def call(self, name, /, *arguments, **fields):
        return self.start(name, *arguments, **fields).result(DEADLINE)

    def hears(self, listener, condition=lambda news: True):
        return wait_until(lambda: [*filter(condition, self.heard[listener])], f"news for {listener}")[0]

    def shows(self, game):
        wait_until(lambda: [change["game"] for change in self.heard["change"][-1:]] == [game], "the game")

    @property
    def turns(self):
        return [change["game"]["turn"] for change in self.heard["change"]]


class JavaScript(Driver):
    def __init__(self, url, options):
        super().__init__()
        npm_packages(ROOT)
        in_ms = {name: options[name] * 1000 for name in ("timeout", "retry_for") if name in options}
        options = {camel(name): value for name, value in (options | in_ms).items()} | {"baseUrl": url}
        command = ["node", ROOT / "tests/clients/driver.js", json.dumps(options)]
        self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        self._futures, self._ids = {}, itertools.count()
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def start(self, name, /, *arguments, **fields):
        self._futures[call_id := next(self._ids)] = future = Future()
        future.add_done_callback(lambda _: future.cancelled() and self._send(abort=call_id))
        self._send(id=call_id, name=camel(name), args=[*arguments, *([fields] if fields else [])])
        return future

    def close(self):
        """Node ends by itself only if the library leaves no timer or socket behind."""
        self._process.stdin.close()
        try:
            if self._process.wait(DEADLINE):
                self.crashes.append(self._process.returncode)
        finally:
            self._process.kill()
            self._reader.join()
            self._process.stdout.close()

    def _send(self, **command):
        print(json.dumps(command), file=self._process.stdin, flush=True)

    def _read(self):
        for line in map(json.loads, self._process.stdout):
            if "listener" in line:
                self.heard[line["listener"]].append(line["news"])
            elif (future := self._futures[line["id"]]).cancelled():
                self.heard["cancelled"].append(True)
            elif problem := line.get("error"):
                error = sdk.ApiError(*map(problem.get, ("code", "message", "status", "retryAfter")))
                error.repeated = problem.get("repeated")
                future.set_exception(error)
            else:
                future.set_result(line.get("result"))


class Python(Driver):
    def __init__(self, url, options):
        super().__init__()
        self._running = start_blocking_portal()
        self._portal = self._running.__enter__()
        self._api = sdk.AsyncPokerSquares(url, on_connection=self.heard["connection"].append, **options)
        self._tasks = []

    def start(self, name, /, *arguments, **fields):
        return self._portal.start_task_soon(self._call, name, arguments, fields)

    def close(self):
        self._portal.call(self._stop)
        self._portal.call(self._portal.stop, True)
        self._running.__exit__(None, None, None)

    async def _stop(self):
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        await self._api.close()

    async def _call(self, name, arguments, fields):
        target = self._live if name.startswith("live.") else self._api
        try:
            result = getattr(target, name.removeprefix("live."))(*arguments, **fields)
            result = await result if asyncio.iscoroutine(result) else result
        except asyncio.CancelledError:
            self.heard["cancelled"].append(True)
            raise
        if name in ("follow", "resume"):
            self._live = result
            self._listen("change", result.changes(), sdk.Change._asdict)
            await asyncio.sleep(0)
            return result.game
        if listener := {"watch_leaderboard": "board", "watch_round": "round"}.get(name):
            return self._listen(listener, result, dict)
        if name == "follow_events":
            return self._listen("event", result, lambda pair: pair[0])
        return dataclasses.asdict(result) if dataclasses.is_dataclass(result) else result

    def _listen(self, listener, items, convert):
        async def listen():
            try:
                async for item in items:
                    self.heard[listener].append(convert(item))
            except sdk.ApiError as error:
                self.heard["error"].append(error.code)
            except Exception as error:
                self.crashes.append(error)

        self._tasks.append(asyncio.create_task(listen()))
