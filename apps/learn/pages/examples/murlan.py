from dataclasses import replace

from apps.learn.pages.positions import Example


def _led(lead: str, answer: str = "") -> Example:
    """Seat 0 wins a first trick with the 3 of spades, and is then free to lead anything."""
    return Example(f"3S, pass, pass, pass, {lead}", (f"3S {lead}", answer))


def _beaten(lead: str, answer: str) -> Example:
    led = _led(lead, answer)
    return replace(led, moves=f"{led.moves}, {answer}")


def _not_beaten(lead: str, answer: str) -> Example:
    return replace(_led(lead, answer), refused=answer)


EXAMPLES = {
    "ranks": Example(
        "3S, 4H, 5C, 6D, 7S, 8H, 9C, TD, JS, QH, KC, AD, 2S, BJ, RJ",
        ("3S 7S JS 2S", "4H 8H QH BJ", "5C 9C KC RJ", "6D TD AD"),
    ),
    "single": _beaten("AH", "2C"),
    "pair": _beaten("8S 8D", "JH JC"),
    "triple": _beaten("5S 5H 5C", "9H 9D 9C"),
    "straight": _beaten("4S 5H 6C 7D 8S", "6H 7C 8D 9S TH"),
    "bomb": _beaten("RJ", "4S 4H 4D 4C"),
    "flush": _beaten("KS KH KD KC", "5H 6H 7H 8H 9H"),
    "longer": _not_beaten("4S 5H 6C 7D 8S", "7H 8C 9D TS JH QC"),
    "lowest_straight": _led("3H 4C 5D AS 2C"),
    "highest_straight": _led("TS JH QC KD AS"),
    "wrapping": Example("3S, pass, pass, pass", ("3S JH QC KD AS 2H",), refused="JH QC KD AS 2H"),
    "trick": Example(
        "3S 3H, pass, 7D 7C, TS TH, pass, KH KC, pass, pass, pass", ("3S 3H", "KH KC", "7D 7C", "TS TH")
    ),
}
