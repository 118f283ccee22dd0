"""A review as its page reads it. docs/coach.md lists the fields."""

from apps.games.interface import Json, State
from apps.learn.coach.reviews import performance_of
from apps.learn.models import Review

MOST_SHOWN = 5


def report(review: Review | None) -> Json:
    if review is None:
        return {"status": "unasked"}
    progress = {"choices": review.choices, "weighed": review.weighed}
    if not review.finished:
        return {"status": "working" if review.due_at else "resting", **progress}
    return {
        "status": "finished",
        **progress,
        "mistakes": len(review.mistake_details),
        "costliest": _costliest(review),
    }


def _costliest(review: Review) -> list[Json]:
    seat = review.seat
    ranked = sorted(
        review.mistake_details, key=lambda mistake: -mistake["verdicts"][mistake["played"]]["loss"]
    )
    states = {(choice.hand, choice.move): choice.state for choice in performance_of(seat).choices()}
    return [
        mistake | _views(states[mistake["hand"], mistake["move"]], seat.number)
        for mistake in ranked[:MOST_SHOWN]
    ]


def _views(state: State, seat: int) -> Json:
    return {"view": state.view(seat), "after": {move: state.play(move).view(seat) for move in state.legal()}}
