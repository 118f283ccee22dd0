from apps.learn.pages.positions import YOU_OPEN, Example

TWO_SEATS = {"seats": 2}

EXAMPLES = {
    "line": Example("6-6, 6-2 left, 6-3 right, 4-3 right", ("6-6", "6-2", "6-3", "4-3")),
    "out": Example(
        "6-6, 6-2 left, 3-2 left, 6-3 right, 3-3 left, 4-3 right, 3-1 left, 5-4 right, 5-1 right, "
        "6-1 right, 2-1 left, 2-2 left, 6-0 right, 5-0 right, 5-5 right, 2-0 left, 4-0 left",
        ("6-6 5-1 4-0 6-0 3-3", "5-0 5-3 6-2 6-1 4-3", "3-2 3-1 4-4 2-1 5-5", "2-2 6-5 5-4 6-3 2-0"),
    ),
    "block": Example(
        "5-5, 5-2 right, 6-2 right, draw, 6-5 left, 6-4 left, 6-1 right, 4-3 left, 1-0 right, 6-0 right, "
        "6-3 left, draw, draw, draw, draw, draw, draw, draw, 6-6 right",
        ("6-0 5-0 1-1 5-5 6-4", "4-1 5-2 6-3 6-1 2-1", "3-3 0-0 6-2 3-0 4-3", "1-0 4-2 3-1 3-2 4-0"),
        pile="6-5 5-1 4-4 2-2 5-3 5-4 2-0 6-6",
    ),
    "long_number": Example(
        "", ("4-4 6-4 4-2 4-1 6-3 5-2 1-0",), options=TWO_SEATS, start=YOU_OPEN, choices=("4-4", "6-3")
    ),
    "drew": Example(
        "4-2, draw, draw, draw, 6-2 right",
        ("4-2 6-4 4-1 4-0 5-3 3-1 2-0", "6-6 6-5 5-5 3-3 1-1 1-0 0-0"),
        pile="5-0 6-1 6-2",
        options=TWO_SEATS,
        start=YOU_OPEN,
        choices=("6-4 right", "6-4 left"),
    ),
    "closing": Example(
        "6-6, 6-2 left, 2-1 left, 6-3 right, 4-3 right, 6-4 right, 6-1 left, 6-5 right, 5-0 right",
        ("6-2 6-3 6-4 6-5 6-0 1-0 3-1", "6-6 2-1 4-3 6-1 5-0 5-4 4-4"),
        options=TWO_SEATS,
        choices=("6-0 right", "6-0 left"),
    ),
}
