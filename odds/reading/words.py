"""The words that players use for numbers, moves and statuses."""

import unicodedata

_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve thirteen"
NUMBER_WORDS = tuple(_NUMBERS.split())

HITTING = ("hit", "hits", "hit me", "draw", "draws", "drew", "flip", "flips", "flipped", "twist")
STAYING = (
    *("stay", "stays", "stayed", "stand", "stands", "stood", "bank", "banks", "banked"),
    *("stop", "stops", "stopped", "stick", "hold", "pass", "passed"),
)
BUSTING = ("bust", "busts", "busted")

# What else each of these choices is called.
OTHER_WORDS = {
    "hit": (*HITTING, "h"),
    "stay": (*STAYING, "s"),
    "active": ("playing", "still in"),
    "stayed": STAYING,
    "busted": BUSTING,
    "frozen": ("froze", "freeze"),
    "flip7": ("flip seven", "flipped 7"),
    "left": ("quit",),
}
_LOOKALIKES = str.maketrans({"×": "x", "✕": "x", "✖": "x", "−": "-", "–": "-", "—": "-"})
_PIECE = 200


def folded(text: str) -> str:
    if not text.isascii():  # In pieces: normalizing a run of accents takes quadratic time.
        pieces = (text[start : start + _PIECE] for start in range(0, len(text), _PIECE))
        text = "".join(unicodedata.normalize("NFKC", piece) for piece in pieces)
    return text.casefold().translate(_LOOKALIKES)
