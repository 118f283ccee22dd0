"""Playing a record through the rules."""

from apps.games import fair_deal
from apps.games.errors import BadDeal, RuleError
from apps.games.interface import Json, State
from apps.games.records import BadRecord, Record, RecordedHand


def referee(record: Record) -> Json:
    """Where the match stands after its last move. Raises BadRecord at the first thing the rules refuse."""
    try:
        state = record.game.start(record.options, record.start)
    except RuleError as error:
        raise BadRecord(error) from None
    reports = []
    for number, hand in enumerate(record.hands, 1):
        state = _play_hand(record, state, hand, number)
        reports.append(state.hand_report())
    return {
        "over": state.over,
        "winners": list(state.winners),
        "scores": list(state.scores),
        "to_move": state.to_move,
        "legal": list(state.legal()),
        "hands": reports,
    }


def _play_hand(record: Record, state: State, hand: RecordedHand, number: int) -> State:
    try:
        state = state.deal(hand.deal)
        _check_proof(record, hand)
    except RuleError as error:
        raise BadRecord(error, number) from None
    for position, move in enumerate(hand.moves, 1):
        try:
            state = state.play(move)
        except RuleError as error:
            raise BadRecord(error, number, position) from None
    return state


def _check_proof(record: Record, hand: RecordedHand) -> None:
    if hand.proof is None:
        return
    if len(hand.proof.cuts) != record.game.seat_count(record.options):
        raise BadDeal("the proof must have one cut for each seat")
    if fair_deal.shuffled(record.game.pack, hand.proof.secret, hand.proof.cuts) != list(hand.deal):
        raise BadDeal("the deal is not the one that its secret and cuts produce")
