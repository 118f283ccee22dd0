"""Reading a match record, as the site wrote it or as an editor saved it."""

import json
from dataclasses import dataclass
from typing import TypeVar

from apps.games.catalogue import find_game
from apps.games.errors import RuleError, quoted
from apps.games.fair_deal import CUT_PATTERN, SECRET_PATTERN
from apps.games.interface import Game, Json, Options, spell

Field = TypeVar("Field")

FORMAT = 1
LARGEST_RECORD_BYTES = 2 * 1024 * 1024

_KINDS: dict[type, str] = {dict: "an object", list: "a list", str: "a string"}


class BadRecord(Exception):
    """`hand` and `move` count from 1, and are None where the fault lies in no hand or move."""

    def __init__(self, reason: object, hand: int | None = None, move: int | None = None) -> None:
        super().__init__(str(reason))
        self.hand = hand
        self.move = move


@dataclass(frozen=True)
class Proof:
    secret: str
    cuts: tuple[str, ...]


@dataclass(frozen=True)
class RecordedHand:
    deal: tuple[str, ...]
    moves: tuple[str, ...]
    proof: Proof | None


@dataclass(frozen=True)
class Record:
    game: Game
    options: Options
    start: Json | None
    hands: tuple[RecordedHand, ...]


def read_record(raw: bytes) -> Record:
    fields = _object(_parse(raw), "the record")
    if spell(_present(fields, "format")) != str(FORMAT):
        raise BadRecord(f"format {quoted(fields['format'])} is unknown; this version reads format {FORMAT}")
    try:
        game = find_game(_present(fields, "game"))
        options = game.read_options(_optional_object(fields, "options") or {})
    except RuleError as error:
        raise BadRecord(error) from None
    hands = _checked(_present(fields, "hands"), list, "hands")
    return Record(
        game,
        options,
        _optional_object(fields, "start"),
        tuple(_read_hand(game, hand, number) for number, hand in enumerate(hands, 1)),
    )


def _parse(raw: bytes) -> object:
    if len(raw) > LARGEST_RECORD_BYTES:
        raise BadRecord(
            f"the file is larger than {LARGEST_RECORD_BYTES // 2**20} MB, the most a record may be"
        )
    try:
        # Only players' names can be outside ASCII, so a legacy code page costs the referee nothing.
        text = raw.decode(json.detect_encoding(raw), errors="replace")
        if not text.strip():
            raise BadRecord("the file is empty")
        return json.loads(text, object_pairs_hook=_without_repeats, parse_float=_whole_if_it_is)
    except json.JSONDecodeError as error:
        raise BadRecord(
            f"the file is not JSON: {error.msg} (line {error.lineno}, column {error.colno})"
        ) from None
    except RecursionError:
        raise BadRecord("the file is nested too deeply to be a record") from None
    except ValueError:
        raise BadRecord("the file holds a number too long to read") from None


def _whole_if_it_is(digits: str) -> float:
    """Some tools write 75 as 75.0."""
    number = float(digits)
    return int(number) if number.is_integer() else number


def _without_repeats(pairs: list[tuple[str, object]]) -> Json:
    fields: Json = {}
    for name, value in pairs:
        if spell(name) in fields:
            raise BadRecord(f"the field {quoted(name)} is given twice")
        fields[spell(name)] = value
    return fields


def _read_hand(game: Game, given: object, number: int) -> RecordedHand:
    try:
        fields = _object(given, "a hand")
        deal = _checked(_present(fields, "deal") if game.pack else [], list, "deal")
        moves = _checked(_present(fields, "moves"), list, "moves")
        proof = _optional_object(fields, "proof")
        return RecordedHand(
            tuple(game.standard_name(_checked(name, str, "each item of the deal")) for name in deal),
            tuple(_read_move(game, move, position) for position, move in enumerate(moves, 1)),
            None if proof is None else _read_proof(proof),
        )
    except BadRecord as error:
        raise BadRecord(error, number, error.move) from None


def _read_move(game: Game, move: object, position: int) -> str:
    if not isinstance(move, str):
        raise BadRecord(f"a move must be a string, not {quoted(move)}", move=position)
    return game.standard_name(move)


def _read_proof(fields: Json) -> Proof:
    secret = _checked(_present(fields, "secret"), str, "the proof's secret").strip()
    cuts = _checked(_present(fields, "cuts"), list, "the proof's cuts")
    if not SECRET_PATTERN.fullmatch(secret):
        raise BadRecord("the proof's secret must be 64 hex digits")
    if not all(isinstance(cut, str) and CUT_PATTERN.fullmatch(cut.strip()) for cut in cuts):
        raise BadRecord("each of the proof's cuts must be up to 64 letters and digits")
    return Proof(secret, tuple(cut.strip() for cut in cuts))


def _present(fields: Json, name: str) -> object:
    if fields.get(name) is None:
        raise BadRecord(f"the field {name!r} is missing")
    return fields[name]


def _checked(value: object, kind: type[Field], what: str) -> Field:
    if not isinstance(value, kind):
        raise BadRecord(f"{what} must be {_KINDS[kind]}, not {quoted(value)}")
    return value


def _object(value: object, what: str) -> Json:
    return _checked(value, dict, what)


def _optional_object(fields: Json, name: str) -> Json | None:
    return None if fields.get(name) is None else _object(fields[name], name)
