"""Playing a record through the rules."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice

from apps.games import fair_deal
from apps.games.errors import RuleError, quoted
from apps.games.interface import Json, State
from apps.games.records import BadRecord, Fault, Record, RecordedHand

MOST_PIECES_NAMED = 5


def referee(record: Record) -> Json:
    """Where the match stands after its last move. Raises BadRecord at the first thing the rules refuse."""
    state, reports = _start(record), []
    for states in hands_played(record):
        state = states[-1]
        reports.append(state.hand_report())
    return {
        "over": state.over,
        "winners": list(state.winners),
        "scores": list(state.scores),
        "to_move": state.to_move,
        "legal": list(state.legal()),
        "hands": reports,
    }


def hands_played(record: Record, *, check_proofs: bool = True) -> Iterator[list[State]]:
    """For each hand, the match as it was dealt and after every move. Raises as `referee` does."""
    state = _start(record)
    for number, hand in enumerate(record.hands, 1):
        try:
            states = [_deal(record, state, hand.deal)]
            if check_proofs:
                _check_proof(record, hand)
            for position, move in enumerate(hand.moves, 1):
                states.append(_play(states[-1], move, position))
        except BadRecord as error:
            raise error.at(hand=number) from None
        state = states[-1]
        yield states


def _start(record: Record) -> State:
    try:
        return record.game.start(record.options, record.start)
    except RuleError as error:
        raise BadRecord(Fault.BAD_START, error) from None


def _deal(record: Record, state: State, order: Sequence[str]) -> State:
    try:
        return state.deal(order)
    except RuleError as error:
        if not state.awaits_deal:
            raise BadRecord(Fault.MATCH_OVER if state.over else Fault.HAND_UNFINISHED, error) from None
        pack, dealt = Counter(record.game.pack), Counter(order)
        raise BadRecord(
            Fault.NOT_THE_PACK, error, missing=_some_of(pack - dealt), extra=_some_of(dealt - pack)
        ) from None


def _some_of(pieces: Counter[str]) -> str:
    named = ", ".join(map(quoted, islice(pieces, MOST_PIECES_NAMED)))
    return f"{named}…" if len(pieces) > MOST_PIECES_NAMED else named or "—"


def _play(state: State, move: str, position: int) -> State:
    try:
        return state.play(move)
    except RuleError as error:
        fault = Fault.HAND_OVER if state.to_move is None else Fault.ILLEGAL_MOVE
        raise BadRecord(fault, error, value=quoted(move)).at(move=position) from None


def _check_proof(record: Record, hand: RecordedHand) -> None:
    if hand.proof is None:
        return
    if len(hand.proof.cuts) != record.game.seat_count(record.options):
        raise BadRecord(Fault.BAD_PROOF, "the proof must have one cut for each seat")
    if fair_deal.shuffled(record.game.pack, hand.proof.secret, hand.proof.cuts) != list(hand.deal):
        raise BadRecord(Fault.DEAL_UNPROVED, "the deal is not the one that its secret and cuts produce")
