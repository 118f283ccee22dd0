import json

import pytest

from tests.support.waiting import eventually

pytestmark = pytest.mark.slow


def test_a_review_waits_for_its_own_worker_while_bots_play_on(cluster, guest_at):
    player = guest_at(cluster.webs[0])
    code = player.open_table(opponent="easy", target=355)
    player.play(code, until_ply=14)
    player.resign(code)
    url = f"/en/t/{code}/review.json"

    cluster.spare_worker.kill()
    try:
        player.post(url)
        assert player.play(player.open_table(opponent="easy"), until_ply=4)["ply"] >= 4
        waiting = json.loads(player.get(url))
    finally:
        cluster.spare_worker.start()
    assert (waiting["status"], waiting["weighed"]) == ("working", 0)
    eventually(lambda: json.loads(player.get(url))["status"] == "finished")
