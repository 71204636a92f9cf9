"""Child processes that cannot outlive the test run."""

import signal
import subprocess
import tempfile
from pathlib import Path

import ephemeral_port_reserve

from tests.support.waiting import DEADLINE, wait_until


def free_port():
    """The system gives it to nobody else for a minute, so tests in parallel cannot take each other's."""
    return ephemeral_port_reserve.reserve()


class Process:
    """A program with a scratch folder and a log. Close it, or use it in a `with` block."""

    def __init__(self):
        self._folder = tempfile.TemporaryDirectory(prefix="poker-squares-")
        self.folder = Path(self._folder.name)
        self._log = self.folder / "output.log"
        self._child = self._guard = None

    def spawn(self, command, env=None):
        self._end_group()
        with self._log.open("wb") as log:
            self._child = subprocess.Popen(
                command,
                env=env,
                cwd=self.folder,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        # The guard's input closes however pytest ends, even by SIGKILL. It then ends the child's group.
        self._guard = subprocess.Popen(
            ["sh", "-c", f"read line; kill -s KILL -- -{self.pid}"],
            stdin=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )

    @property
    def pid(self):
        return self._child.pid

    @property
    def running(self):
        return self._child.poll() is None

    @property
    def log(self):
        """Standard output and error since the latest start."""
        return self._log.read_text(errors="replace")

    def wait_until(self, condition, what):
        def met():
            assert self.running, f"exited while the test waited for {what}:\n{self.log}"
            return condition()

        return wait_until(met, what)

    def wait(self, deadline=DEADLINE):
        return self._child.wait(deadline)

    def stop(self):
        """Sends SIGTERM and gives the exit status."""
        self._child.terminate()
        return self.wait()

    def kill(self):
        """Sends SIGKILL to this process alone, so that a test can see what becomes of its children."""
        self._child.kill()
        self.wait()

    def freeze(self):
        self._child.send_signal(signal.SIGSTOP)

    def thaw(self):
        self._child.send_signal(signal.SIGCONT)

    def close(self):
        self._end_group()
        self._folder.cleanup()

    def _end_group(self):
        if self._guard:
            self._guard.communicate()
            self.wait()
            self._guard = None

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.close()
