from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.template.loader import render_to_string
from django.utils import translation

from apps.core.refusals import Refusal
from apps.core.switches import refuse_if_new_matches_stopped

pytestmark = pytest.mark.django_db


def switch(*arguments):
    output = StringIO()
    call_command("switches", *arguments, stdout=output)
    return output.getvalue()


def notice_in(language, rf):
    with translation.override(language):
        return render_to_string("includes/site_notice.html", {"request": rf.get("/")}).strip()


def test_new_matches_are_refused_only_while_stopped():
    refuse_if_new_matches_stopped()
    assert "New matches are stopped." in switch("--new-matches", "stop")
    with pytest.raises(Refusal, match="stopped"):
        refuse_if_new_matches_stopped()
    assert "New matches are allowed." in switch("--new-matches", "allow")
    refuse_if_new_matches_stopped()


def test_the_notice_is_in_the_readers_language_or_else_in_english(rf):
    switch("--notice", "ka", "მალე დავბრუნდებით", "--notice", "en", "Back <soon>")
    assert "მალე დავბრუნდებით" in notice_in("ka", rf)
    assert "Back &lt;soon&gt;" in notice_in("tr", rf)
    assert 'lang="en"' in notice_in("tr", rf)


def test_one_switch_leaves_the_other_alone(rf):
    switch("--notice", "en", "Back soon")
    assert "Back soon" in switch("--new-matches", "stop")
    assert switch("--clear-notice") == "New matches are stopped.\nThere is no notice.\n"
    assert notice_in("en", rf) == ""


def test_an_error_page_asks_the_database_for_no_notice(django_assert_num_queries):
    with django_assert_num_queries(0):
        render_to_string("includes/site_notice.html")


@pytest.mark.parametrize(
    ("language", "text", "complaint"), [("de", "Bald", "one of"), ("en", "x" * 301, "300")]
)
def test_a_bad_notice_is_refused(language, text, complaint):
    with pytest.raises(CommandError, match=complaint):
        switch("--notice", language, text)
