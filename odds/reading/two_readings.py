"""Finds where a text of cards could mean two things. Ids with spaces between never do."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from odds.errors import quoted
from odds.reading.words import NUMBER_WORDS

_LONE_SIGN = re.compile(r"([-+/:]|plus|add|minus) (\d+)")
_BULLETS = re.compile(r"\s*+([-+*]) ++(\d+)[^\n]*+(?:\n\s*+\1 [^\n]*+)++\s*")
_NUMBERING = re.compile(r"(?<![^\s,;])(\d{1,2})\) *+([^\s,;]{1,20})")
_IN_BRACKETS = re.compile(r"(?<=\w) ?[(\[] ?([x*] ?)?(\d{1,2}) ?[)\]]")
_TWO_OF_THE_NEXT = re.compile(r"2 ?x|double")
_TWO_OF_THE_LAST = re.compile(r"(?:[x*]|times) (?:2|two)")
_WORD = re.compile(r"[a-z]{2}")
_MOST_SHOWN = 8
_SIGN_ADVICE = (
    "a lone {} may separate cards or begin one, so leave it out, or join it to its number"
)
_COUNT_ADVICE = "put a comma between cards, or repeat a card for each copy"


class Name(NamedTuple):
    """Words as they were typed, and the card that they were taken for, or else nothing."""

    text: str
    card: str


class Doubt(NamedTuple):
    """What to tell the user, and the whole text rewritten to have each other meaning."""

    detail: str
    others: tuple[str, ...]


def two_readings(text: str, first: str, second: str, advice: str) -> str:
    return f"{quoted(text)} has two readings: {first}, or {second}; {advice}"


def doubts_in(
    text: str,
    phrases: Sequence[Sequence[Name]],
    could_be: Callable[[int, str], bool],
    *,
    one_each: bool,
    has_counts: bool,
) -> Iterator[Doubt]:
    """`text` is folded, and `phrases` are its parts between commas.

    `could_be` says whether the game has so many copies of a card. `one_each` is for a hand.
    `has_counts` is for a text that counts some card, as `11x3` does, and so may count others.
    """

    def is_count(count: int, card: str) -> bool:
        return could_be(count, card) and (count == 1 or not one_each)

    def rewritten(at: int, start: int, stop: int, words: list[str]) -> tuple[str]:
        parts = [[name.text for name in phrase] for phrase in phrases]
        parts[at][start:stop] = words
        return (", ".join(map(" ".join, parts)),)

    yield from _of_layout(text, phrases, one_each=one_each)
    for at, phrase in enumerate(phrases):
        if detail := _of_signs(phrase):
            yield Doubt(detail, rewritten(at, 1, len(phrase), _without_signs(phrase[1:])))
        for place, (before, after) in enumerate(pairwise(phrase)):
            if not (before.card and after.card):
                continue
            count, card = _count_in(
                before, after, is_pair=len(phrase) == 2, has_commas=len(phrases) > 1
            )
            if has_counts and not count:
                count, card = _count_beside_others(before, after)
            # Even as a hand, "three 12" looks like a count.
            is_mixed = len(phrase) == 2 and before.text in NUMBER_WORDS and after.text.isdigit()
            if before.text.isdigit() and after.text in NUMBER_WORDS and before.card == after.card:
                count, card = 1, after.card  # As the card is printed.
            elif not (could_be if is_mixed else is_count)(count, card):
                continue
            detail = _of_copies(before, after, count, card)
            yield Doubt(detail, rewritten(at, place, place + 2, [card] * count))


def _count_in(before: Name, after: Name, *, is_pair: bool, has_commas: bool) -> tuple[int, str]:
    """How many copies of which card two neighbours could stand for. 0 if they could not."""
    if before.text in NUMBER_WORDS:
        count = NUMBER_WORDS.index(before.text)
        is_spelled_list = after.text in NUMBER_WORDS and not (is_pair and count > 1)
        return (0 if is_spelled_list else count), after.card
    if before.text.isdigit() and is_pair:
        is_in_words = before.text in ("2", "3") and after.text != after.card
        if after.text in NUMBER_WORDS or (_WORD.match(after.card) and (has_commas or is_in_words)):
            return int(before.text), after.card
    if _TWO_OF_THE_NEXT.fullmatch(before.text) and _is_common(after.card):
        return 2, after.card
    if _TWO_OF_THE_LAST.fullmatch(after.text) and _is_common(before.card):
        return 2, before.card
    return 0, after.card


def _count_beside_others(before: Name, after: Name) -> tuple[int, str]:
    """As `_count_in`, for `12 x2`, `2 freeze` and `freeze 2`, which are otherwise two cards."""
    for number, action in (before, after), (after, before):
        if number.text.isdigit() and _WORD.match(action.card):
            return int(number.text), action.card
    return (2 if after.card == "x2" and _is_common(before.card) else 0), before.card


def _is_common(card: str) -> bool:
    """A number or an action, of which even one deck has several."""
    return card.isdigit() or bool(_WORD.match(card))


def _of_copies(before: Name, after: Name, count: int, card: str) -> str:
    copies = f"{NUMBER_WORDS[count]} {card + 's' if count > 1 and card.isdigit() else 'of ' + card}"
    both = f"the cards {before.card} and {after.card}"
    return two_readings(f"{before.text} {after.text}", both, copies, _COUNT_ADVICE)


def _without_signs(names: Sequence[Name]) -> list[str]:
    return [_LONE_SIGN.sub(r"\2", name.text) for name in names]


def _of_signs(phrase: Sequence[Name]) -> str:
    signs = [_LONE_SIGN.fullmatch(name.text) if name.card else None for name in phrase]
    # "7 plus 4" is how the card is said, but "12 plus 10 plus 8" is a sum.
    is_sum = len(signs) > 2 and all(signs[1:]) and not signs[0]
    for place, sign in enumerate(signs[1:]):
        if sign and (is_sum or not sign[1].isalpha()):
            shown = phrase[place : place + _MOST_SHOWN]
            cards = [name.card or name.text for name in shown]
            bare = [cards[0], *_without_signs(shown[1:])]
            return two_readings(
                " ".join(name.text for name in shown),
                f"the cards {' '.join(cards)}",
                f"the cards {' '.join(bare)}",
                _SIGN_ADVICE.format(sign[1]),
            )
    return ""


def _of_layout(text: str, phrases: Sequence[Sequence[Name]], *, one_each: bool) -> Iterator[Doubt]:
    """What may belong to a list's layout, and be no card at all."""
    if (bullet := _BULLETS.fullmatch(text)) and (card := phrases[0][0].card):
        advice = _SIGN_ADVICE.format(bullet[1])
        detail = two_readings(
            f"{bullet[1]} {bullet[2]}", f"the card {card}", f"the card {bullet[2]}", advice
        )
        yield Doubt(detail, (",".join(line.strip()[1:] for line in text.splitlines()),))
    if "(" not in text and (item := _NUMBERING.search(text)):
        both = f"the cards {item[1]} and {item[2]}"
        detail = two_readings(item[0], both, f"{item[2]} alone", "leave out the numbering")
        yield Doubt(detail, (_NUMBERING.sub(r",\2", text),))
    found = _IN_BRACKETS.search(text)
    if found and not (found[1] and one_each):
        near = text[max(0, found.start() - 12) : found.end()]
        advice = "leave out the brackets, and repeat a card for each copy"
        card = f"the card x{found[2]}" if found[1] else f"the card {found[2]}"
        others = _IN_BRACKETS.sub(r":\2,", text), _IN_BRACKETS.sub(",", text)
        yield Doubt(two_readings(near, card, "a count or a sum", advice), others)
