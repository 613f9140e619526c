"""All that the last release documented is still there. tests/browser checks widgets' attributes."""

from pathlib import Path

import pytest

from tests.surface.listing import NEEDS, offered, read_yaml

RELEASED = read_yaml(Path(__file__).with_name("released.yaml"))


def breaks(released, now):
    for subject, promises in released.items():
        if subject not in now:
            yield f"{subject} is gone"
            continue
        for promise in sorted({*promises} ^ {*now[subject]}):
            if promise.startswith(NEEDS) and promise not in promises:
                yield f"{subject} now {promise}"
            elif promise in promises and not promise.startswith(NEEDS):
                yield f"{subject} has lost {promise}"


def test_the_released_surface_is_all_still_there():
    assert not list(breaks(RELEASED, offered()))


@pytest.mark.parametrize(
    ("now", "found"),
    [
        ({"f": ["a", "b"], "g": ["needs c"]}, []),
        ({}, ["f is gone"]),
        ({"f": ["needs a"]}, ["f has lost a"]),
        ({"f": ["a", "needs b"]}, ["f now needs b"]),
    ],
)
def test_the_surface_may_only_grow(now, found):
    assert list(breaks({"f": ["a", "needs a"]}, now)) == found
