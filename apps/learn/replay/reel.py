"""A whole match as the replay page takes it: a frame for each deal and move, sent as changes."""

from dataclasses import asdict
from typing import Any

from apps.games.interface import Json, State
from apps.games.records import Record, RecordedHand
from apps.games.referee import hands_played
from apps.learn.replay.notes import ending_of, players_of


def reel_of(record: Record, *, check_proofs: bool) -> Json:
    """Raises BadRecord. The record must have a hand."""
    played = list(hands_played(record, check_proofs=check_proofs))
    players = players_of(record)
    return {
        "seats": players,
        "sides": list(record.game.sides(record.options)),
        "ending": ending_of(record, played[-1][-1], players),
        "hands": [
            {"deal": list(hand.deal), "proof": _proof(hand), "changes": _changes(hand, states)}
            for hand, states in zip(record.hands, played, strict=True)
        ],
    }


def deals_of(record: Record) -> list[Json]:
    """What a browser needs to check each deal. The proofs are left for it to judge."""
    played = zip(record.hands, hands_played(record, check_proofs=False), strict=True)
    return [
        {"number": number, "proof": _proof(hand), "views": _seats_views(states[-1])}
        for number, (hand, states) in enumerate(played, 1)
    ]


def change_between(before: Any, after: Any) -> Json | list[Any]:
    """`[value]` replaces a value. An object has a change for each key or index that differs or is new.

    Every view repeats its hand's log, so whole frames would grow with the square of a hand's length.
    """
    if isinstance(before, list) and isinstance(after, list) and after[: len(before)] == before:
        return {str(index): [after[index]] for index in range(len(before), len(after))}
    if isinstance(before, list) and isinstance(after, list) and len(before) == len(after):
        before, after = dict(enumerate(before)), dict(enumerate(after))
    if not (isinstance(before, dict) and isinstance(after, dict) and before.keys() <= after.keys()):
        return [after]
    return {
        str(key): change_between(before.get(key), value)
        for key, value in after.items()
        if key not in before or _differ(before[key], value)
    }


def _changes(hand: RecordedHand, states: list[State]) -> list[object]:
    changes: list[object] = []
    before = None
    for move, state in zip((None, *hand.moves), states, strict=True):
        frame = _frame(state, move)
        changes.append(change_between(before, frame))
        before = frame
    return changes


def _frame(state: State, move: str | None) -> Json:
    """`view` is a spectator's, and `own` has what each seat's view holds otherwise."""
    public = state.view(None)
    own = [
        {key: value for key, value in view.items() if key not in public or _differ(public[key], value)}
        for view in _seats_views(state)
    ]
    return {"move": move, "to_move": state.to_move, "view": public, "own": own, **state.face_down()}


def _differ(one: object, other: object) -> bool:
    return one is not other and one != other


def _seats_views(state: State) -> list[Json]:
    return [state.view(seat) for seat in range(len(state.scores))]


def _proof(hand: RecordedHand) -> Json | None:
    return asdict(hand.proof) if hand.proof else None
