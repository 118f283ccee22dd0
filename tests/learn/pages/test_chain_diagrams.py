from itertools import combinations

import pytest

from apps.games.domino.chain import Chain
from apps.learn.pages import public
from apps.learn.pages.drawings.chain import lay_out
from apps.learn.pages.examples import played
from apps.learn.templatetags import drawings


def gap_between(one, other):
    return max(one.left - other.right, other.left - one.right, one.top - other.bottom, other.top - one.bottom)


@pytest.mark.django_db
def test_every_chain_on_a_page_shows_all_its_tiles_and_nothing_overlaps(client, monkeypatch):
    drawn = []

    def noting_layout(chain, ends):
        drawn.append((chain, lay_out(chain, ends)))
        return drawn[-1][1]

    monkeypatch.setattr(drawings, "lay_out", noting_layout)
    pages = [client.get(f"/en{path}").text for path in public.paths() if path.startswith("/learn/")]
    assert len(drawn) == "".join(pages).count('class="drawn-chain"') > 0
    for chain, layout in drawn:
        assert sorted(face.name for face in layout.faces) == sorted(map(str, chain.tiles))
        assert all(gap_between(*pair) >= 0 for pair in combinations(layout.boxes, 2)), chain


def test_halves_that_touch_match_round_every_corner():
    faces = lay_out(Chain.from_json(played("georgian", "riba").choices[0].view["chain"]), []).faces
    halves = {}
    for face in faces:
        second = (face.box.left, face.box.top + 100) if face.upright else (face.box.left + 100, face.box.top)
        halves |= {(face.box.left, face.box.top): (face.halves[0], face), second: (face.halves[1], face)}
    joints = [
        (pips, halves[neighbour][0])
        for (x, y), (pips, face) in halves.items()
        for neighbour in ((x + 100, y), (x, y + 100))
        if neighbour in halves and halves[neighbour][1] is not face
    ]
    # All but the double's, which lies across the line and so between two rows of the grid.
    assert len(joints) == len(faces) - 2
    assert all(one == other for one, other in joints)
