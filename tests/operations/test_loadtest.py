import json
import subprocess

import pytest
from django.core.management import CommandError, call_command

from tests.support.server import MANAGE, user_environment


@pytest.mark.slow
def test_it_plays_on_throwaway_data_and_reports_every_figure(tmp_path):
    command = [*MANAGE, "loadtest", "--tables=2", "--seconds=2", "--bots=1", "--idle=10", "--json"]
    output = subprocess.check_output(command, env=user_environment(EZO_DATA_DIR=str(tmp_path)))
    figures = json.loads(output)
    assert figures.pop("lost") == 0
    assert figures.keys() >= {"moves_per_s", "p50_ms", "p99_ms", "cpu_ms_per_move", "echo_cpu_ms"}
    assert min(figures.values()) > 0
    assert list(tmp_path.iterdir()) == []


def test_a_size_out_of_range_is_explained():
    with pytest.raises(CommandError, match="--tables takes 1 to 600"):
        call_command("loadtest", tables=0)
