"""A primary, two replicas and three Sentinels. Everyone reaches the first primary through a proxy."""

from tests.support.proxy import Proxy
from tests.support.races import together
from tests.support.redis_server import RedisServer, redis_binary
from tests.support.waiting import wait_until

NAME = "poker"
SENTINEL_PASSWORD = "for-the-sentinels"
_SERVER = ("--repl-diskless-sync-delay", 0, "--user", "sentinel", "on", ">watching", "~*", "&*", "+@all")


class Sentinel(RedisServer):
    def watch(self, port):
        # So patient that a busy machine causes no failover. `fail_over` ends that once there is a real fault.
        (self.folder / "sentinel.conf").write_text(
            f"bind 127.0.0.1\nport {self.port}\nrequirepass {SENTINEL_PASSWORD}\n"
            f"sentinel monitor {NAME} 127.0.0.1 {port} 2\n"
            f"sentinel auth-user {NAME} sentinel\nsentinel auth-pass {NAME} watching\n"
            f"sentinel down-after-milliseconds {NAME} 60000\nsentinel failover-timeout {NAME} 3000\n"
        )
        self.client.connection_pool.connection_kwargs["password"] = SENTINEL_PASSWORD
        self.spawn([redis_binary(), "sentinel.conf", "--sentinel"])
        self.wait_until(lambda: "+monitor" in self.log, "Sentinel to start")

    def be_patient_for(self, milliseconds):
        self.client.execute_command("SENTINEL", "SET", NAME, "down-after-milliseconds", milliseconds)

    def knows_everyone(self):
        state = self.client.sentinel_master(NAME)
        replicas = [r for r in self.client.sentinel_slaves(NAME) if r.get("master-link-status") == "ok"]
        return state["num-other-sentinels"] == 2 and len(replicas) == 2

    def primary_port(self):
        return self.client.sentinel_get_master_addr_by_name(NAME, return_responses=True)[1]


class Replicated:
    def __init__(self, cleanup):
        self.primary = cleanup.enter_context(RedisServer(*_SERVER)).start()
        self.proxy = cleanup.enter_context(Proxy(self.primary))
        follow = ("--replicaof", "127.0.0.1", self.proxy.port)
        self.replicas = [cleanup.enter_context(RedisServer(*_SERVER, *follow)).start() for _ in range(2)]
        wait_until(lambda: self.primary.client.publish("ping", "") or self._are_in_step(), "replication")
        self.sentinels = [cleanup.enter_context(Sentinel()) for _ in range(3)]
        together(*((sentinel.watch, self.proxy.port) for sentinel in self.sentinels))
        hosts = ",".join(f"127.0.0.1:{sentinel.port}" for sentinel in self.sentinels)
        self.url = f"redis+sentinel://{hosts}/{NAME}?sentinel_password={SENTINEL_PASSWORD}"

    def wait_until_ready(self):
        wait_until(lambda: all(sentinel.knows_everyone() for sentinel in self.sentinels), "the Sentinels")

    def fail_over(self):
        """Lets the Sentinels notice that the primary is gone. Gives the replica that they promote."""
        self.be_patient_for(1000)
        replicas = {replica.port: replica for replica in self.replicas}
        promoted = wait_until(lambda: replicas.get(self.sentinels[0].primary_port()), "a failover")
        self.be_patient_for(60_000)
        return promoted

    def be_patient_for(self, milliseconds):
        for sentinel in self.sentinels:
            sentinel.be_patient_for(milliseconds)

    def _are_in_step(self):
        return self.primary.client.wait(2, 100) == 2
