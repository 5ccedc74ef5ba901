"""Lets a confined solution use `multiprocessing`, which needs /dev/shm for its locks, and a named
socket for its fork server. Here a lock is a pipe with a byte for each turn, and workers fork."""

import _multiprocessing  # type: ignore[import-not-found]
import multiprocessing
import os
import select
import threading

RECURSIVE = 0


class SemLock:
    """What `multiprocessing.synchronize` asks of a semaphore."""

    SEM_VALUE_MAX = 4096  # The least that a pipe holds.
    name = None

    def __init__(self, kind: int, value: int, maxvalue: int, *_name: object) -> None:
        self.kind, self.maxvalue = kind, maxvalue
        self.handle, self.writer = os.pipe2(os.O_NONBLOCK)
        self.holder = self.held = 0
        os.write(self.writer, bytes(value))

    def acquire(self, block: bool = True, timeout: "float | None" = None) -> bool:
        while not (self.kind == RECURSIVE and self._is_mine()):
            if not select.select([self.handle], [], [], timeout if block else 0)[0]:
                return False
            try:
                os.read(self.handle, 1)
                break
            except BlockingIOError:  # Another process was quicker.
                pass
        self.holder, self.held = threading.get_ident(), self.held + 1
        return True

    def release(self, *_error: object) -> None:
        self.held -= 1
        if self.kind != RECURSIVE or not self.held:
            os.write(self.writer, bytes(1))

    __enter__, __exit__ = acquire, release

    def _count(self) -> int:
        return self.held

    def _is_mine(self) -> bool:
        return self.held > 0 and self.holder == threading.get_ident()

    def _is_zero(self) -> bool:
        return not select.select([self.handle], [], [], 0)[0]

    def _after_fork(self) -> None:
        self.held = 0


vars(_multiprocessing)["SemLock"] = SemLock
multiprocessing.set_start_method("fork")
vars(multiprocessing)["set_start_method"] = lambda *_args, **_kwargs: None
