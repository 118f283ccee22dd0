import re

import pytest


@pytest.mark.django_db
def test_only_the_sites_own_files_may_run_and_pages_need_nothing_else(client):
    response = client.get("/en/")
    policy = dict(part.split(" ", 1) for part in response["Content-Security-Policy"].split("; "))
    assert policy["default-src"] == policy["form-action"] == "'self'"
    assert {"script-src", "style-src"}.isdisjoint(policy)
    assert not re.search(r"<style| style=|<script(?![^>]* src=)", response.text)
