import os
import re
import signal
from pathlib import Path

import pytest

from apps.operations.cluster.parts import Part
from tests.support.cluster import fetch
from tests.support.programs import find_program
from tests.support.server import MANAGE, user_environment
from tests.support.waiting import eventually

pytestmark = pytest.mark.slow


def test_one_command_runs_two_web_processes_at_one_address_and_leaves_nothing_behind(tmp_path):
    find_program("postgres")
    find_program("redis-server")
    command = Part("cluster", tmp_path, [*MANAGE, "cluster", "--port=0"], "Ezo is at", user_environment())
    with command:
        url = re.search(r"Ezo is at (\S+)", command.output)[1]
        folder = Path(re.search(r"log (\S+)", command.output)[1]).parent
        pids = {name: int(pid) for name, pid in re.findall(r"^(\S+) +process (\d+)", command.output, re.M)}
        assert list(pids) == ["postgresql", "redis", "worker", "spare-worker", "beat", "web-1", "web-2"]
        for metrics_url in re.findall(r"http\S+/metrics", command.output):
            eventually(lambda at=metrics_url: fetch(f"{url}healthz") and 'status="200"' in fetch(at).text)

        os.kill(pids["beat"], signal.SIGKILL)
        pids["beat"] = int(eventually(lambda: re.search(r"beat had stopped.* (\d+)", command.output))[1])

    assert command.process.returncode == 0
    assert not folder.exists()
    for pid in pids.values():
        with pytest.raises(ProcessLookupError):
            os.kill(pid, 0)
