"""How far the coach can be trusted: it judges a bot's choices twice over, with unrelated seeds."""

import time
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from random import Random

from apps.games.arena import find_bot
from apps.games.errors import BadSetup
from apps.games.interface import Bot, Game, Json, Options, Turn
from apps.learn.coach.judging import find_mistake, weigh_closely


def choices_made(game: Game, options: Options, bot: Bot, rng: Random) -> Iterator[tuple[Turn, str]]:
    """Without end, by one bot in every seat."""
    state = game.start(options)
    while True:
        if state.over:
            state = game.start(options)
        if state.awaits_deal:
            state = state.deal(rng.sample(game.pack, len(game.pack)))
        turn = Turn.of(state)
        move = bot(turn, rng)
        if len(turn.legal) > 1:
            yield turn, move
        state = state.play(move)


def measure(game: Game, options: Options, player: str, *, choices: int, seed: int) -> Json:
    coach = game.coach()
    if coach is None:
        raise BadSetup(f"{game.name} has no coach")
    made = choices_made(game, options, find_bot(game, player), Random(f"{seed} play"))
    rngs, checker = [Random(f"{seed} run {run}") for run in (1, 2)], Random(f"{seed} check")
    tally: Counter[str] = Counter()
    seconds = 0.0
    for turn, played in islice(made, choices):
        began = time.process_time()
        mistakes = list(filter(None, (find_mistake(game, options, turn, played, rng) for rng in rngs)))
        seconds += time.process_time() - began
        tally["same_verdict"] += len(mistakes) != 1
        gaps = weigh_closely(coach, turn, checker).gaps if mistakes else {}
        for mistake in mistakes:
            tally["mistakes"] += 1
            tally["found_by_both"] += len(mistakes) == 2
            tally["upheld"] += gaps[played].points > gaps[mistake["better"]].points
            tally["with_reason"] += mistake["verdicts"][played]["reason"] is not None
    counts = ("same_verdict", "mistakes", "found_by_both", "upheld", "with_reason")
    return {
        "choices": choices,
        **{name: tally[name] for name in counts},
        "cpu_ms": round(1000 * seconds / choices / len(rngs), 1),
    }
