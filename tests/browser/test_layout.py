"""The chain's layout, run in the browser on whole hands. layout_checks.js lists what counts as a fault."""

import json
from pathlib import Path
from random import Random
from statistics import median

import pytest

from tests.browser import chains

pytestmark = pytest.mark.slow

ROOT = Path(__file__).resolve().parents[2]

# The felt that is left for the chain on each screen, in pixels.
UPRIGHT_PHONE = {"width": 360, "height": 319}
SIDEWAYS_PHONE = {"width": 484, "height": 230}
DESKTOP = {"width": 1252, "height": 449}
PHONES = pytest.mark.parametrize("box", [UPRIGHT_PHONE, SIDEWAYS_PHONE], ids=["upright", "sideways"])

SURVEY = """async ([hands, box]) => {
  const [layout, { survey }] = await Promise.all([
    import("/static/js/domino/layout.js"),
    import("/tests/browser/layout_checks.js"),
  ]);
  return JSON.stringify(survey(layout, JSON.parse(hands), box));
}"""


@pytest.fixture
def survey(new_page):
    page = new_page()
    page.route("http://localhost/", lambda route: route.fulfill(content_type="text/html", body=""))
    page.route(
        "http://localhost/**/*.js",
        lambda route: route.fulfill(path=ROOT / route.request.url.removeprefix("http://localhost/")),
    )
    page.goto("http://localhost/")
    return lambda hands, box: json.loads(page.evaluate(SURVEY, [json.dumps(hands), box]))


def random_hands(count, seed):
    random = Random(seed)
    return [chains.random_hand(random) for _ in range(count)]


@PHONES
def test_random_hands_fit_a_phone_with_large_tiles_that_stay_put(survey, box):
    report = survey(random_hands(1_000, seed=box["width"]), box)

    assert report["faults"][:3] == []
    assert min(report["units"]) >= 17
    assert median(report["units"]) >= 24
    assert report["rearranged"] / report["moves"] < 0.03


def test_random_hands_fit_a_desktop(survey):
    report = survey(random_hands(200, seed=1), DESKTOP)

    assert report["faults"][:3] == []
    assert min(report["units"]) >= 36


@PHONES
@pytest.mark.parametrize(
    ("choose", "opens_with_double"),
    [
        (chains.one_long_arm, True),
        (chains.one_long_arm, False),
        (chains.four_long_arms, True),
        (chains.doubles_midway, False),
        (chains.doubles_last, False),
    ],
)
def test_the_worst_hands_fit_a_phone(survey, box, choose, opens_with_double):
    random = Random(2)
    hands = [chains.steered_hand(random, choose, opens_with_double=opens_with_double) for _ in range(40)]

    report = survey(hands, box)

    assert max(map(len, hands)) > 20
    assert report["faults"][:3] == []
    assert min(report["units"]) >= 17


def test_a_box_too_small_for_thumbs_still_holds_every_tile_apart(survey):
    report = survey(random_hands(40, seed=3), {"width": 200, "height": 90})

    assert report["moves"] > 0
    assert [found["fault"] for found in report["faults"] if "slot" not in found["fault"]] == []
