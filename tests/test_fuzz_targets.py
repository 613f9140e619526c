"""The fuzzer's checks pass on its seeds, and on every input with which it found a fault."""

import pytest

from fuzz.targets import TARGETS

FINDINGS = {}


@pytest.mark.parametrize("name", TARGETS)
def test_seeds_and_findings(name):
    check, seeds = TARGETS[name]
    for data in (*seeds, *FINDINGS.get(name, ())):
        check(data)
