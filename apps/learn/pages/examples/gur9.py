from apps.learn.pages.positions import Example

EXAMPLES = {
    "empty": Example(""),
    "mill": Example("a7, b2, d7, d2, c4, f2, xc4, e4, d5, g7"),
    "sliding": Example(
        "g1, b6, d2, a1, a7, d3, d5, f2, b4, g7, d1, b2, f4, c3, d6, d7, e3, a4",
        choices=("f4-e4", "f4-f6", "f4-g4"),
    ),
    "flying": Example(
        "c4, e3, b2, g4, a1, d7, a4, d6, g7, d5, xa1, a1, d1, d3, e5, g1, c5, xc4, f6, e4, xa4, f6-f4, "
        "d7-a7, f4-f2, a7-d7, xd3, b2-d2, g4-f4, g1-g4, d7-a7, g7-d7, e3-d3, g4-g1, d3-e3, xd7, a1-a4, "
        "a7-d7, xf2, d2-b4, d7-a7",
        choices=("g1-c4",),
    ),
}
