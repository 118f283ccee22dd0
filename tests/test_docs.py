import re
import subprocess
import sys

import pytest

from apps.games import fair_deal
from apps.games.catalogue import GAMES
from tests.support.server import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_and_picture_exists(page):
    targets = re.findall(r'(?:\]\(|src=")(?!https?:|#)([^)"#]+)', page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_worked_deal_prints_what_the_page_says_and_what_the_server_deals():
    page = (ROOT / "docs/records.md").read_text()
    [example] = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    printed = subprocess.check_output([sys.executable, "-c", example], text=True).strip()
    assert f"`{printed}`" in page
    assert (
        printed.split()[1:] == fair_deal.shuffled(GAMES["georgian"].pack, f"{1:064x}", ["nino", "ilker"])[:7]
    )
