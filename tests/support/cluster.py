"""A real Redis Cluster, which a test can use as it would one `RedisServer`."""

from contextlib import ExitStack, contextmanager

from redis.crc import REDIS_CLUSTER_HASH_SLOTS, key_slot

from tests.support.cluster_client import ClusterClient
from tests.support.processes import free_port
from tests.support.races import together
from tests.support.redis_server import RedisServer, Store
from tests.support.waiting import wait_until

SHARDS = 3
# So patient that a busy machine causes no failover. `fail_over` ends that once there is a real fault.
_PATIENCE_MS = 120_000
_CONFIG = (
    *("--cluster-enabled", "yes", "--cluster-node-timeout", _PATIENCE_MS),
    *("--cluster-require-full-coverage", "no", "--cluster-allow-replica-migration", "no"),
    *("--cluster-replica-validity-factor", 0, "--repl-diskless-sync-delay", 0),
)


class ClusterServer(RedisServer):
    def __init__(self, *config):
        self.bus_port = free_port()
        super().__init__("--cluster-port", self.bus_port, *config)
        self.address = f"127.0.0.1:{self.port}"

    def cluster(self, *words):
        return self.client.execute_command("CLUSTER", *words)

    @property
    def id(self):
        return self.cluster("MYID").decode()

    @property
    def is_primary(self):
        return self.running and self.client.role()[0] == b"master"

    def layout(self):
        """Each range of slots, with its primary's port."""
        return sorted((first, last, primary[1]) for first, last, primary, *_ in self.cluster("SLOTS"))

    def knows(self, count):
        nodes = self.cluster("NODES")
        return nodes.count(b"\n") == count and b"handshake" not in nodes


class Cluster(Store):
    """Three primaries, each with this many replicas. `kill` and `freeze` strike every server."""

    def __init__(self, *config, replicas=1):
        self._config = (*_CONFIG, *config)
        self._stack = ExitStack()
        self.servers = []
        self.primaries = [self._new_server() for _ in range(SHARDS)]
        self.replicas = {primary: [self._new_server() for _ in range(replicas)] for primary in self.primaries}
        self.port, self.url = self.servers[0].port, self.servers[0].url
        self.client = ClusterClient(self)
        self._layout = None
        self.is_as_made = True

    def start(self):
        together(*(server.start for server in self.servers))
        if not self._layout:
            self._form()
        self.wait_until_whole()
        return self

    def wait_until_whole(self):
        def is_whole():
            living = [server for server in self.servers if server.running]
            self._layout = living[0].layout()
            return (
                all(
                    b"cluster_state:ok" in server.cluster("INFO")
                    and server.layout() == self._layout
                    and server.client.info("replication").get("master_link_status", "up") == "up"
                    for server in living
                )
                and sum(last - first + 1 for first, last, _ in self._layout) == REDIS_CLUSTER_HASH_SLOTS
            )

        wait_until(is_whole, "the cluster's servers to agree")

    def owner(self, key):
        slot = key_slot(key.encode() if isinstance(key, str) else key)
        [port] = [port for first, last, port in self._layout if first <= slot <= last]
        return next(server for server in self.servers if server.port == port)

    def on_each_shard(self, prefix):
        return list({self.owner(key): key for key in (f"{prefix}{n}" for n in range(50))}.values())

    def add_server(self):
        """An empty server, which has yet to meet the others."""
        self.is_as_made = False
        return self._new_server().start()

    def fail_over(self, primary):
        """Lets the others notice that this primary is gone. Gives the replica that they promote."""
        self.be_patient_for(1000)
        replicas = self.replicas.pop(primary)
        wait_until(lambda: any(replica.is_primary for replica in replicas), "a failover")
        self.be_patient_for(_PATIENCE_MS)

        # The first replica to call itself a primary need not be the one that the cluster settles on.
        def agreed_owner():
            self.wait_until_whole()
            ports = {port for _, _, port in self._layout}
            return next((replica for replica in replicas if replica.port in ports), None)

        promoted = wait_until(agreed_owner, "a replica to own the slots")
        self.primaries[self.primaries.index(primary)] = promoted
        self.replicas[promoted] = [replica for replica in replicas if replica is not promoted]
        return promoted

    def notice_the_loss(self):
        """Lets the others mark a dead primary as failed, where it has no replica to promote."""
        living = [server for server in self.servers if server.running]
        self.be_patient_for(1000)
        wait_until(
            lambda: all(b"slots_fail:0" not in s.cluster("INFO") for s in living), "the loss to be noticed"
        )
        self.be_patient_for(_PATIENCE_MS)
        self.wait_until_whole()

    def be_patient_for(self, milliseconds):
        self.is_as_made = False
        for server in self.servers:
            if server.running:
                server.client.config_set("cluster-node-timeout", milliseconds)

    def kill(self):
        self.is_as_made = False
        for server in self.servers:
            server.kill()

    def freeze(self):
        self.is_as_made = False
        for server in self.servers:
            server.freeze()

    def thaw(self):
        for server in self.servers:
            server.thaw()

    def empty(self):
        """Undoes what a test did to the data, the clients, the users and the settings."""
        for server in self.primaries:
            client, settings = server.client, self._settings[server]
            client.client_kill_filter(_type="normal", skipme=True)
            client.client_unpause()
            for name, value in client.config_get().items():
                if value != settings[name]:
                    client.config_set(name, settings[name])
            for user in set(client.acl_users()) - {"default"}:
                client.acl_deluser(user)
            client.pipeline(transaction=False).flushall().script_flush().config_resetstat().execute()

    def close(self):
        self._stack.close()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.close()

    def _new_server(self):
        self.servers.append(self._stack.enter_context(ClusterServer(*self._config)))
        return self.servers[-1]

    def _form(self):
        """Introduces every pair, which is seconds quicker than waiting for gossip."""
        for number, primary in enumerate(self.primaries):
            first, end = (REDIS_CLUSTER_HASH_SLOTS * n // SHARDS for n in (number, number + 1))
            primary.cluster("ADDSLOTSRANGE", first, end - 1)
        for number, server in enumerate(self.servers):
            server.cluster("SET-CONFIG-EPOCH", number + 1)
            for other in self.servers[:number]:
                server.cluster("MEET", "127.0.0.1", other.port, other.bus_port)
        wait_until(lambda: all(s.knows(len(self.servers)) for s in self.servers), "the servers to meet")
        for primary, replicas in self.replicas.items():
            for replica in replicas:
                replica.cluster("REPLICATE", primary.id)
        self._settings = {primary: primary.client.config_get() for primary in self.primaries}


class Clusters(ExitStack):
    """A cluster takes seconds to form, so one that a test leaves as it was made is emptied and lent again."""

    def __init__(self):
        super().__init__()
        self._idle = []

    @contextmanager
    def lend(self, *config):
        if self._idle and not config:
            cluster = self._idle.pop()
        else:
            cluster = self.enter_context(Cluster(*config)).start()
        try:
            yield cluster
        finally:
            if cluster.is_as_made and not config and all(server.running for server in cluster.servers):
                cluster.empty()
                self._idle.append(cluster)
            else:
                cluster.close()
