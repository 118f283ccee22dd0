import json
from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from apps.games.catalogue import find_game
from apps.games.errors import BadSetup
from apps.games.interface import Json
from apps.games.management.commands.arena import count
from apps.learn.coach.agreement import measure


class Command(BaseCommand):
    help = "Has the coach judge a bot's choices twice, and reports how often the two runs agree."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("game", metavar="GAME")
        parser.add_argument("--player", default="medium", metavar="BOT", help="default: medium")
        parser.add_argument("--seats", metavar="N", help="in a game that has this option")
        parser.add_argument("--choices", type=count, default=200, metavar="N", help="default: 200")
        parser.add_argument("--seed", type=int, default=0, metavar="N", help="default: 0")
        parser.add_argument("--json", action="store_true", help="print one line of JSON")

    def handle(self, *args: Any, game: str, player: str, seats: str | None, **given: Any) -> None:
        try:
            rules = find_game(game)
            options = rules.read_options({"seats": seats} if seats else {})
            report = measure(rules, options, player, choices=given["choices"], seed=given["seed"])
        except BadSetup as error:
            raise CommandError(error) from None
        self.stdout.write(json.dumps(report) if given["json"] else describe(report))


def describe(report: Json) -> str:
    def share(name: str, whole: str) -> str:
        return f"{report[name]} of {report[whole]} ({report[name] / max(report[whole], 1):.1%})"

    return "\n".join(
        [
            f"The same verdict in both runs: {share('same_verdict', 'choices')}",
            f"Mistakes that the other run found too: {share('found_by_both', 'mistakes')}",
            f"Mistakes whose better move is still ahead in a third run: {share('upheld', 'mistakes')}",
            f"Mistakes with a plain reason: {share('with_reason', 'mistakes')}",
            f"CPU: {report['cpu_ms']} ms a choice",
        ]
    )
