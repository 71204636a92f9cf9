"""redis-py's commands on a whole cluster, answered as one Redis would answer them."""

from collections import defaultdict
from functools import reduce

from redis.commands import CoreCommands

_ON_EVERY_PRIMARY = {
    "ACL",
    "CLIENT",
    "CONFIG",
    "DBSIZE",
    "FLUSHALL",
    "FLUSHDB",
    "INFO",
    "KEYS",
    "SCRIPT",
    "SLOWLOG",
}
_PLACE_OF_KEY = {"EVAL": 3, "EVALSHA": 3}


class ClusterClient(CoreCommands):
    """A command goes to its key's primary. One about the server goes to each, and the answers add up."""

    def __init__(self, cluster):
        self._cluster = cluster

    def execute_command(self, *words, **options):
        [answer] = self.pipeline().execute_command(*words, **options).execute()
        return answer

    def pipeline(self, transaction=False):
        """Each primary gets its commands in one write. No transaction spans slots."""
        return _Pipeline(self._cluster)

    def scan_iter(self, *arguments, **options):
        for primary in self._cluster.primaries:
            yield from primary.client.scan_iter(*arguments, **options)


class _Pipeline(CoreCommands):
    def __init__(self, cluster):
        self._cluster = cluster
        self._commands = []

    def execute_command(self, *words, **options):
        self._commands.append((words, options))
        return self

    def execute(self):
        pipelines, places = {}, defaultdict(list)
        commands, self._commands = self._commands, []
        for place, (words, options) in enumerate(commands):
            for server in self._servers_for(words):
                if server not in pipelines:
                    pipelines[server] = server.client.pipeline(transaction=False)
                pipelines[server].execute_command(*words, **options)
                places[server].append(place)
        answers = [[] for _ in commands]
        for server, pipeline in pipelines.items():
            for place, answer in zip(places[server], pipeline.execute(), strict=True):
                answers[place].append(answer)
        return [reduce(_add, each) for each in answers]

    def _servers_for(self, words):
        name = words[0].split()[0].upper()
        if name in _ON_EVERY_PRIMARY:
            return self._cluster.primaries
        if len(words) == 1:
            return self._cluster.primaries[:1]
        return [self._cluster.owner(words[_PLACE_OF_KEY.get(name, 1)])]

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self._commands = []


def _add(one, other):
    if isinstance(one, dict):
        return one | other | {name: _add(one[name], other[name]) for name in one.keys() & other.keys()}
    return one + other if type(one) is type(other) and type(one) in (int, float, list) else one
