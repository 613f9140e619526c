"""Shares tasks of games out over any executor, and gives their results in order."""

import os
import pickle
import sys
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence, Sized
from concurrent.futures import Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager, nullcontext
from functools import partial
from io import BytesIO
from multiprocessing import get_all_start_methods, get_start_method
from traceback import format_exception
from types import ModuleType
from typing import Any, NoReturn, TypeVar

from tqdm import tqdm

from odds.reading.inputs import switch

_OUR_PACKAGES = {"odds", "numpy", *sys.stdlib_module_names}

T = TypeVar("T")
Task = TypeVar("Task", bound=Sized)


def progress_bar(total: int, unit: str, progress: bool, title: str = "") -> "tqdm[NoReturn]":
    hidden = None if switch(progress, "progress") else True  # None hides it when piped.
    return tqdm(total=total, desc=title, unit=unit, disable=hidden, leave=False)


def share_out(
    work: Callable[[Task], T],
    tasks: Sequence[Task],
    executor: Executor | None,
    progress: bool,
    *,
    in_threads: bool = False,
    most_ahead: int | None = None,
    title: str = "",
) -> Generator[T]:
    """What `work` gives for each task, in their order. A task's length is its games.

    With no `executor`, work that does not hold the GIL can be done `in_threads`. Where results are
    large, `most_ahead` bounds the tasks that are started before their results are read.
    """
    with (
        progress_bar(sum(map(len, tasks)), "game", progress, title) as bar,
        closing(_run(work, tasks, executor, in_threads, most_ahead or len(tasks))) as results,
    ):
        for task, result in zip(tasks, results, strict=True):
            bar.update(len(task))
            yield result


def _run(
    work: Callable[[Task], T],
    tasks: Sequence[Task],
    executor: Executor | None,
    in_threads: bool,
    most_ahead: int,
) -> Generator[T]:
    if executor is None and (len(tasks) == 1 or not (in_threads or _workers_would_agree(work))):
        yield from (work(task) for task in tasks)
        return
    with ExitStack() as stack:
        pool = executor or stack.enter_context(
            ThreadPoolExecutor(os.cpu_count()) if in_threads else ProcessPoolExecutor()
        )
        if not isinstance(pool, ThreadPoolExecutor):
            work = partial(_sending_errors, work)
        started = deque[Future[T]]()
        try:
            for task in tasks:
                with nullcontext() if executor or in_threads else _without_main():
                    started.append(pool.submit(work, task))
                if len(started) == most_ahead:
                    yield started.popleft().result()
            while started:
                yield started.popleft().result()
        finally:  # After an error or an interrupt, do not play the rest.
            for future in started:
                future.cancel()


def _sending_errors(work: Callable[[Task], T], task: Task) -> T:
    """An exception that cannot cross to another process is replaced by one with the same words."""
    try:
        return work(task)
    except (Exception, SystemExit) as error:
        if _survives_pickling(error):
            raise
        stand_in = RuntimeError("".join(format_exception(error)))
        vars(stand_in).update((k, v) for k, v in vars(error).items() if isinstance(v, str))
        stand_in.__notes__ = getattr(error, "__notes__", [])
    raise stand_in  # Out here it has no context, which Dask would pickle with it.


def _survives_pickling(error: BaseException) -> bool:
    try:
        copied = pickle.loads(pickle.dumps(error))
    except Exception:
        return False
    return isinstance(copied, Exception) and vars(copied).keys() >= vars(error).keys()


def can_be_sent(players: object, pickler: type[pickle.Pickler] = pickle.Pickler) -> bool:
    """Whether another local process could be given these players. A lambda cannot be."""
    try:
        pickler(BytesIO()).dump(players)
    except (pickle.PicklingError, AttributeError, TypeError):
        return False
    return True


def _workers_would_agree(players: object) -> bool:
    """Whether new processes would play as this one does.

    One that is not forked imports the caller's code afresh. It would not find a notebook's
    function, and would miss whatever has been set in a module since its import.
    """
    return can_be_sent(players, pickle.Pickler if _forks() else _OurCodeOnly)


def _forks() -> bool:
    return (get_start_method(allow_none=True) or get_all_start_methods()[0]) == "fork"


class _OurCodeOnly(pickle.Pickler):
    def reducer_override(self, part: object) -> Any:
        package = str(getattr(part, "__module__", None) or "builtins").partition(".")[0]
        if package not in _OUR_PACKAGES:
            raise pickle.PicklingError
        return NotImplemented


@contextmanager
def _without_main() -> Iterator[None]:
    """A worker that is started meanwhile does not run the caller's script again."""
    main = sys.modules["__main__"]
    if not _forks():
        sys.modules["__main__"] = ModuleType("__main__")
    try:
        yield
    finally:
        sys.modules["__main__"] = main
