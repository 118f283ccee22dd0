import stat

import pytest

from tests.support.commands import manage, refused, succeeded
from tests.support.server import Server
from tests.support.visitor import Visitor

pytestmark = pytest.mark.slow


def test_a_backup_of_a_live_site_restores_a_guests_match_in_another_folder(server, tmp_path):
    backup, elsewhere = tmp_path / "backup.zip", Server(tmp_path)
    visitor = Visitor(server.url)
    visitor.post("/en/guest/", name="Backed up")
    code = visitor.open_table(opponent="easy", target=355)
    before = visitor.play(code, until_ply=1)

    succeeded(manage("backup", backup, EZO_DATA_DIR=server.data_dir))
    assert stat.S_IMODE(backup.stat().st_mode) == 0o600
    assert "Stop it" in refused(manage("restore", backup, "--replace", EZO_DATA_DIR=server.data_dir))
    succeeded(manage("restore", backup, EZO_DATA_DIR=elsewhere.data_dir))
    assert "--replace" in refused(manage("restore", backup, EZO_DATA_DIR=elsewhere.data_dir))

    damaged = tmp_path / "damaged.zip"
    damaged.write_bytes(backup.read_bytes()[:-100])
    assert "damaged" in refused(manage("restore", damaged, "--replace", EZO_DATA_DIR=elsewhere.data_dir))

    with elsewhere:
        visitor.url = elsewhere.url
        after = visitor.play(code, until_ply=0)
    assert after["seat"] == 0
    assert after["ply"] >= before["ply"]
    assert after["view"]["hand"] == before["view"]["hand"]
