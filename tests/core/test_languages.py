import re

import pytest
from django.conf import settings as django_settings
from django.template.loader import render_to_string
from django.utils import translation

from apps.core import catalogues
from apps.core.extraction import extract_domain
from apps.tables.setup import Setup
from tests.support import tables as t

LANGUAGES = [code for code, _ in django_settings.LANGUAGES]
MTAVRULI = re.compile("[\u1c90-\u1cbf]")
PLACEHOLDER = re.compile(r"%\(\w+\)[sd]|</?\w+")


@pytest.mark.parametrize(
    ("saved", "browser", "language"),
    [
        (None, None, "ka"),
        (None, "ru-RU,ru;q=0.9,en;q=0.8", "ru"),
        (None, "de,tr;q=0.5", "tr"),
        (None, "de-DE", "en"),
        ("tr", "ru", "tr"),
        ("en", None, "en"),
    ],
)
def test_an_address_without_a_prefix_leads_to_the_visitors_language(client, saved, browser, language):
    if saved:
        client.cookies["django_language"] = saved
    response = client.get("/domino", headers={"accept-language": browser} if browser else {})
    assert response.url == f"/{language}/domino/"


@pytest.mark.django_db
def test_the_switcher_is_on_the_invitation_keeps_the_place_and_is_remembered(client):
    place = f"/t/{t.waiting_table().code}/?from=viber"
    assert f'name="next" value="/en{place}"' in client.get(f"/en{place}").text
    assert client.post("/en/language/", {"language": "ka", "next": f"/en{place}"}).url == f"/ka{place}"
    assert client.get("/", headers={"accept-language": "en"}).url == "/ka/"


@pytest.fixture(scope="module", params=catalogues.DOMAINS)
def source(request):
    return request.param, extract_domain(django_settings.CATALOGUE_DIR.parent, request.param)


def forms(text):
    return [text] if isinstance(text, str) else list(text)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_string_in_the_source_is_translated_with_its_placeholders(source, language):
    domain, template = source
    catalogue = catalogues.read_catalogue(catalogues.catalogue_path(language, domain))
    faults = []
    for wanted in list(template)[1:]:
        found = catalogue.get(wanted.id, wanted.context)
        texts = forms(found.string) if found and not found.fuzzy else [""]
        placeholders = set(PLACEHOLDER.findall(forms(wanted.id)[-1]))
        if not all(texts) or len(texts) != (catalogue.num_plurals if wanted.pluralizable else 1):
            faults.append(f"missing: {wanted.id}")
        elif set(PLACEHOLDER.findall(texts[-1])) != placeholders or MTAVRULI.search("".join(texts)):
            faults.append(f"wrong: {wanted.id}")
    assert faults == []
    assert len(catalogue) == len(template), "run `make messages`"


@pytest.mark.django_db
def test_no_georgian_page_has_a_mtavruli_letter(client):
    waiting, playing = t.waiting_table(), t.dealt_table()
    pages = ["", "domino/", "join/?code=1", "guest/", "tables/new/", "matches/", "nowhere/", "catalogue.js"]
    for visitor in (client, t.browser_of(playing.host)):
        for page in (*pages, f"t/{waiting.code}/", f"t/{playing.code}/"):
            text = visitor.get(f"/ka/{page}").text
            assert re.search("[ა-ჰ]|\\\\u10[d-f]", text), page
            assert not MTAVRULI.search(text), page


@pytest.mark.parametrize(
    ("count", "word"), [(1, "монета"), (2, "монеты"), (5, "монет"), (11, "монет"), (21, "монета")]
)
def test_russian_counts_take_the_right_form_in_templates(count, word):
    terms = Setup("georgian", {"target": 75}, mode="coins", stake=count)
    with translation.override("ru"):
        assert f">{count} {word}<" in render_to_string("tables/terms.html", {"terms": terms})


def test_scripts_are_searched_inside_nested_templates(tmp_path):
    script = tmp_path / "static/js/board.js"
    script.parent.mkdir(parents=True)
    script.write_text(
        'html`${x.map(() => html`<b>${gettext("Say \\"pass\\"")}</b>`)}`;\n'
        "// Translators: In a hand.\n"
        'const text = ngettext(\n  "%(n)s tile",\n  "%(n)s tiles",\n  n);\n'
        'pgettext("verb", "Draw");\n'
    )
    found = [
        (message.context, message.id, message.auto_comments)
        for message in extract_domain(tmp_path, "djangojs")
    ]
    assert found[1:] == [
        (None, 'Say "pass"', []),
        (None, ("%(n)s tile", "%(n)s tiles"), ["In a hand."]),
        ("verb", "Draw", []),
    ]


@pytest.fixture
def edited_catalogue(settings, tmp_path):
    original = settings.CATALOGUE_DIR
    text = catalogues.catalogue_path("ru", "django").read_text(encoding="utf-8")
    settings.CATALOGUE_DIR = tmp_path
    path = catalogues.catalogue_path("ru", "django")
    path.parent.mkdir(parents=True)
    yield path, text.replace('"Создать стол"', '"Новый стол"')
    settings.CATALOGUE_DIR = original
    catalogues.compile_catalogues()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_edit_shows_once_compiled_however_the_editor_saved_it(edited_catalogue, encoding):
    path, text = edited_catalogue
    path.write_bytes(text.replace("\n", "\r\n").encode(encoding))
    catalogues.compile_catalogues()
    with translation.override("ru"):
        assert translation.gettext("Create table") == "Новый стол"


def test_a_broken_catalogue_names_its_file_and_line(edited_catalogue):
    path, _ = edited_catalogue
    path.write_text('msgid "Save"\nmsgstr "Ok"\n\nmsgidd "Watch"\n')
    with pytest.raises(catalogues.BrokenCatalogue, match=r"django\.po, line 4"):
        catalogues.compile_catalogues()
