import json
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand

from apps.games.interface import Json
from apps.games.records import LARGEST_RECORD_BYTES, BadRecord, Fault, read_record
from apps.games.referee import referee


class Command(BaseCommand):
    help = "Referees match records. Exits with 1 if it refused any."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
        parser.add_argument(
            "--json", action="store_true", dest="as_json", help="print one JSON line per file"
        )

    def handle(self, *args: Any, files: list[Path], as_json: bool, **options: Any) -> None:
        verdicts = [_verdict(Path(file)) for file in files]
        for file, verdict in zip(files, verdicts, strict=True):
            self.stdout.write(json.dumps(verdict) if as_json else f"{file}: {_in_words(verdict)}")
        if any("error" in verdict for verdict in verdicts):
            raise SystemExit(1)


def _verdict(path: Path) -> Json:
    try:
        return referee(read_record(_contents(path)))
    except BadRecord as error:
        return {"error": str(error), "hand": error.hand, "move": error.move}


def _contents(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(LARGEST_RECORD_BYTES + 1)
    except OSError as error:
        raise BadRecord(Fault.UNREADABLE, f"the file cannot be read: {error.strerror}") from None


def _in_words(verdict: Json) -> str:
    if "error" in verdict:
        place = ", ".join(f"{part} {verdict[part]}" for part in ("hand", "move") if verdict[part])
        return f"refused{f' at {place}' if place else ''}: {verdict['error']}"
    if verdict["over"]:
        standing = (
            f"won by seat {' and '.join(map(str, verdict['winners']))}" if verdict["winners"] else "drawn"
        )
    elif verdict["to_move"] is None:
        standing = "waiting for a deal"
    else:
        standing = f"seat {verdict['to_move']} to move ({', '.join(verdict['legal'])})"
    return f"{'-'.join(map(str, verdict['scores']))}, {standing}"
