"""The fuzzer's checks pass on its seeds."""

import pytest

from fuzz.targets import TARGETS


@pytest.mark.parametrize("name", TARGETS)
def test_seeds(name):
    check, seeds = TARGETS[name]
    assert seeds
    for data in seeds:
        check(data)
