from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from threading import Barrier

from odds.lazy import lazy_property


@dataclass(frozen=True)
class Holder:
    compute: object

    @lazy_property
    def value(self):
        return self.compute()


def test_each_instance_computes_once():
    first, second = Holder(object), Holder(object)
    assert first.value is first.value
    assert first.value is not second.value


def test_instances_compute_side_by_side():
    meeting = Barrier(2, timeout=30)  # Under a shared lock, the two would never meet.
    with ThreadPoolExecutor(2) as pool:
        places = pool.map(lambda _: Holder(meeting.wait).value, range(2))
        assert sorted(places) == [0, 1]
