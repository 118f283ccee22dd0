import json

import pytest
from django.core.management import call_command

from apps.games import fair_deal
from apps.games.catalogue import GAMES
from apps.games.records import LARGEST_RECORD_BYTES

PACK = GAMES["georgian"].pack
HANDS = ["6-6", "6-2", "5-5", "1-0", "2-0", "3-0", "4-0", "6-3", "6-5", "1-1", "2-1", "3-1", "4-1", "5-1"]
DEAL = HANDS + [tile for tile in PACK if tile not in HANDS]


def record(moves=("6-6", "6-3 left", "6-2 right"), hand=None, **fields):
    hands = [{"deal": DEAL, "moves": list(moves)} | (hand or {})]
    return {"format": 1, "game": "georgian", "options": {"target": 75}, "hands": hands} | fields


@pytest.fixture
def replay(tmp_path, capsys):
    def run(*contents, as_json=True):
        paths = [tmp_path / f"{number}.json" for number in range(len(contents))]
        for path, content in zip(paths, contents, strict=True):
            if content is not None:
                path.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
        try:
            call_command("replay", *paths, as_json=as_json)
            status = 0
        except SystemExit as exit:
            status = exit.code
        lines = capsys.readouterr().out.splitlines()
        return status, [json.loads(line) for line in lines] if as_json else lines

    return run


def test_it_reports_where_a_match_stands(replay):
    status, [verdict] = replay(record())
    assert status == 0
    assert sorted(verdict.pop("legal")) == ["2-1 right", "3-1 left", "6-5 down", "6-5 up"]
    assert verdict == {
        "over": False,
        "winners": [],
        "scores": [5, 15],
        "to_move": 1,
        "hands": [{"points": [0, 15, 5], "end": None, "winner": None, "award": 0}],
    }


def test_a_refused_file_does_not_stop_the_others(replay):
    status, verdicts = replay(record(["6-6", "6-3 left", "6-2 left"]), None, record())
    assert status == 1
    assert verdicts[0] == {"error": "6-2 does not fit the left end, which is 3", "hand": 1, "move": 3}
    assert "cannot be read" in verdicts[1]["error"]
    assert verdicts[2]["scores"] == [5, 15]


def test_without_json_it_speaks_in_sentences(replay):
    _, lines = replay(record(["6-6"]), record(["6-2"]), as_json=False)
    assert "0-0, seat 1 to move (6-3 left" in lines[0]
    assert lines[1].endswith("refused at hand 1, move 1: the first hand must open with 6-6")


def test_a_record_may_begin_mid_match(replay):
    _, [verdict] = replay(record(["6-5"], start={"scores": [40, 55], "opener": 1}))
    assert (verdict["scores"], verdict["to_move"]) == ([40, 55], 0)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1251"])
def test_it_reads_what_other_editors_save(replay, encoding):
    untidy = record(
        [" 6-6", "3-6  LEFT", "6-2 Right "], game="Georgian ", format=1.0, players=[{"name": "Гость"}]
    )
    text = json.dumps(untidy, indent=2, ensure_ascii=False).replace("\n", "\r\n")
    assert replay(text.encode(encoding)) == replay(record())


@pytest.mark.parametrize(
    ("content", "reason", "hand", "move"),
    [
        (b"", "empty", None, None),
        (b'{"format": 1,\n}', "line 2", None, None),
        (b"[" * 100_000, "nested too deeply", None, None),
        (b"9" * 5000, "number too long", None, None),
        (b" " * (LARGEST_RECORD_BYTES + 1), "larger than 2 MB", None, None),
        (b'{"game": 1, "Game": 2}', "given twice", None, None),
        ([], "must be an object", None, None),
        (record(format=2), "format 2 is unknown", None, None),
        (record(game="chess"), "no game 'chess'", None, None),
        (record(options={"target": 100}), "takes 75, 175, 255, 355", None, None),
        (record(options={"riba_ends_match": 1}), "takes true, false", None, None),
        (record(options={"colour": "red"}), "no option 'colour'", None, None),
        (record(start={"scores": [1], "opener": 0}), "whole numbers", None, None),
        (record(start={"scores": [0, 0], "opener": True}), "start.opener", None, None),
        (record(hands=None), "'hands' is missing", None, None),
        (record(hand={"deal": DEAL[:27]}), "27 of the 28", 1, None),
        (record(hand={"deal": [6]}), "must be a string", 1, None),
        (record(["6-6", 5]), "must be a string", 1, 2),
        (record(["\ud800\x00"]), "is not a move", 1, 1),
        (record(hands=record()["hands"] * 2), "unfinished", 2, None),
        (record(hand={"proof": {"secret": "zz", "cuts": []}}), "64 hex digits", 1, None),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unreadable_record_names_the_cause(replay, content, reason, hand, move):
    status, [verdict] = replay(content)
    assert (status, verdict["hand"], verdict["move"]) == (1, hand, move)
    assert reason in verdict["error"]


def test_a_changed_secret_cut_or_order_is_caught(replay):
    proof = {"secret": "ab" * 32, "cuts": ["first", "second"]}
    deal = fair_deal.shuffled(PACK, **proof)
    hands = [
        {"deal": deal, "proof": proof},
        {"deal": deal, "proof": proof | {"secret": "ba" * 32}},
        {"deal": deal, "proof": proof | {"cuts": ["first", "other"]}},
        {"deal": [*deal[:26], deal[27], deal[26]], "proof": proof},
    ]
    _, verdicts = replay(*(record([], hand) for hand in hands))
    assert ["secret and cuts" in verdict.get("error", "") for verdict in verdicts] == [
        False,
        True,
        True,
        True,
    ]
