"""Lends openings of a store to calls, and lets Ctrl-C stop the call that has one."""

import os
import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

from verbatim import _native
from verbatim._errors import UsageError

Result = TypeVar("Result")


class Handles:
    """Each call has a handle to itself, so stopping one call leaves those of other threads."""

    def __init__(self, path: bytes) -> None:
        self._path = path
        self._lock = threading.Lock()
        self._idle: list[_native.Store] = []
        self._is_closed = False
        self._process = os.getpid()
        if os.path.exists(path) and os.path.getsize(path) > 0:
            self._idle.append(_native.Store(path, False, False))  # Refuses what is not a store.

    def close(self) -> None:
        """A call that is under way keeps its handle until it ends."""
        with self._lock:
            self._is_closed = True
            idle, self._idle = self._idle, []
        for handle in idle:
            handle.close()

    def run(self, work: Callable[[_native.Store], Result]) -> Result:
        """For work on one source, which is over too soon to be worth a thread."""
        handle = self._take(create=False)
        try:
            return work(handle)
        finally:
            self._give_back(handle)

    def run_long(self, work: Callable[[_native.Store], Result], *, create: bool = False) -> Result:
        """Python handles signals only while its main thread is free, so another does the work."""
        handle = self._take(create)
        outcome: Future[Result] = Future()

        def work_to_outcome() -> None:
            try:
                outcome.set_result(work(handle))
            except BaseException as error:
                outcome.set_exception(error)

        # A daemon, so that a second Ctrl-C gets away even from a read that never returns.
        worker = threading.Thread(target=work_to_outcome, name="verbatim", daemon=True)
        try:
            worker.start()
            outcome.exception()
        except BaseException:
            handle.interrupt()  # For good, so it is not given back.
            if worker.ident is not None:
                worker.join()
                handle.close()
            raise
        worker.join()
        self._give_back(handle)
        return outcome.result()

    def _take(self, create: bool) -> _native.Store:
        if os.getpid() != self._process:  # SQLite's locks do not survive a fork.
            raise UsageError("usage", "close a store before a fork, and open it again in the child")
        with self._lock:
            if self._is_closed:
                raise UsageError("usage", f"the store {os.fsdecode(self._path)} is closed")
            if self._idle:
                return self._idle.pop()
        return _native.Store(self._path, create, False)

    def _give_back(self, handle: _native.Store) -> None:
        with self._lock:
            if not self._is_closed:
                self._idle.append(handle)
                return
        handle.close()
