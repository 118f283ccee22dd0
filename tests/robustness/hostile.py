"""Values that no honest client sends."""

from hypothesis import strategies as st

NUL = "a\x00b"
LONE_SURROGATE = "a\ud800b"
HUGE_NUMBER = "9" * 30

NUMBERS = (-1, 0, 2**31, 2**63, -(2**63) - 1, 10**400, 1.5, 1e308, float("inf"), float("nan"))
WORDS = (
    *(NUL, LONE_SURROGATE, HUGE_NUMBER, *map(str, NUMBERS), "9" * 5000, "²", "٣", "1_0"),
    *("", " ", "\r\nX-Header: 1", "\u202e", "\u200d", "İ" * 24, "\ufdfa" * 24, "😀" * 300, "a" * 3000),
    *("%s %(name)s {0} {{ 1 }}", "' OR ''='", "<script>", "../..", "//[", "http://[", "/\\", "%00", "%ff"),
    *("a@" + "ü" * 70 + ".org", "a@\u2100.org", "/en/\x00/", "__class__", "null", "[]"),
)

# Unlike Hypothesis's default alphabet, this has the surrogates.
texts = st.sampled_from(WORDS) | st.text(st.characters(exclude_categories=()), max_size=30)
json_values = st.recursive(
    st.none() | st.booleans() | st.sampled_from(NUMBERS) | st.integers() | texts,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(texts, inner, max_size=3),
    max_leaves=5,
)


def nested(depths):
    """JSON text, as Python's own encoder cannot go this deep."""
    shapes = st.sampled_from([("[", "]"), ('{"a":', "}"), ("[", "")])
    return st.builds(lambda shape, depth: f"{shape[0] * depth}0{shape[1] * depth}", shapes, depths)
