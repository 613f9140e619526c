"""What counts as a request's work."""

import gc
import time
from threading import local

import numba
import pytest
from numba.extending import overload

from service.runtime.work_clock import work_s


@pytest.fixture
def spend(monkeypatch):
    """Stops this thread's clock, and gives the function that moves it on by a second."""
    clock, real = local(), time.thread_time
    clock.seconds = real()
    monkeypatch.setattr(time, "thread_time", lambda: getattr(clock, "seconds", None) or real())
    return lambda: setattr(clock, "seconds", clock.seconds + 1)


def test_collecting_garbage_is_not_work(spend):
    class Slow:
        def __del__(self):
            spend()

    garbage = Slow()
    garbage.itself = garbage
    before, spent = work_s(), time.thread_time()
    del garbage
    gc.collect()
    spend()
    assert (work_s() - before, time.thread_time() - spent) == pytest.approx((1, 2))


def test_compiling_is_not_work(spend):
    def slow_to_compile():
        raise NotImplementedError

    @overload(slow_to_compile)
    def compiled():
        spend()
        gc.collect()
        return lambda: 7

    before, spent = work_s(), time.thread_time()
    assert numba.njit(lambda: slow_to_compile())() == 7
    assert time.thread_time() > spent + 0.5
    assert work_s() == pytest.approx(before)
