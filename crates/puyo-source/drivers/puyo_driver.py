"""Checks a Python solution, runs it on board after board, or watches it. It decides nothing.

check FILE    compiles it
serve FILE    for each board on stdin, prints the solution's output, a NUL and its exit code
watch FILE    runs it once, and writes the trace that watch/trace.rs describes

The page imports it, and uses `Page`.
"""

from __future__ import annotations

import atexit
import builtins
import os
import sys
from collections import deque

TYPE_CHECKING = False  # Importing `typing` takes as long as starting Python.
if TYPE_CHECKING:
    from types import CodeType, FrameType
    from typing import Any

BOARD_BYTES = 84
COLUMNS = 6
FIELD_CELLS = 72
LONGEST_ROW = 16
LONGEST_ARRAY = 128
SEQUENCES = (list, tuple, deque, str, bytes, bytearray)


def load(path: str) -> CodeType:
    with open(path, "rb") as file:
        return compile(file.read(), path, "exec", dont_inherit=True)


def execute(code: CodeType, watcher: Watcher | None = None) -> int:
    """Runs the solution in fresh globals as the interpreter would, and returns its exit code."""
    module = sys.modules["__main__"] = type(sys)("__main__")
    module.__file__ = code.co_filename
    sys.argv = [code.co_filename]
    status = 0
    try:
        if watcher:
            sys.settrace(watcher.on_call)
        exec(code, module.__dict__)
    except SystemExit as request:
        status = int(request.code not in (None, 0))
    except BaseException as error:
        status = 1
        if watcher:
            watcher.on_crash(error)
        trace = error.__traceback__ and error.__traceback__.tb_next
        sys.__excepthook__(type(error), error.with_traceback(trace), trace)
    finally:
        sys.settrace(None)
    join_threads()
    atexit._run_exitfuncs()
    atexit._clear()
    for stream in (sys.stdout, sys.stderr):
        if not stream.closed:
            stream.flush()
    # A file that the solution opened on a standard stream must close now, not during the next run.
    module.__dict__.clear()
    return status


def join_threads() -> None:
    if threading := sys.modules.get("threading"):
        for thread in threading.enumerate():
            if thread is not threading.current_thread() and not thread.daemon:
                thread.join()


class Host:
    """Gives each run the standard streams and the settings of a new process."""

    def __init__(self) -> None:
        self.outputs = os.dup(1), os.dup(2)
        self.input = os.open("puyo-board", os.O_RDWR | os.O_CREAT | getattr(os, "O_BINARY", 0))
        self.builtins = dict(builtins.__dict__)
        self.recursion_limit = sys.getrecursionlimit()

    def run(self, code: CodeType, board: bytes, steps: int = 0) -> int:
        sys.stdin = sys.stdout = sys.stderr = None
        os.lseek(self.input, 0, os.SEEK_SET)
        os.write(self.input, board)
        os.lseek(self.input, 0, os.SEEK_SET)
        for number, descriptor in enumerate((self.input, *self.outputs)):
            os.dup2(descriptor, number)
        sys.stdin = open(0, encoding="latin-1", closefd=False)
        sys.stdout = open(1, "w", encoding="utf-8", closefd=False)
        sys.stderr = open(2, "w", encoding="utf-8", errors="replace", closefd=False)
        try:
            return watch(code, steps) if steps else execute(code)
        finally:
            builtins.__dict__.update(self.builtins)
            sys.setrecursionlimit(self.recursion_limit)


def serve(path: str) -> None:
    boards = open(os.dup(0), "rb")
    host, code = Host(), load(path)
    while board := boards.read(BOARD_BYTES):
        status = host.run(code, board)
        os.write(host.outputs[0], b"\0%d" % status)


class Page(Host):
    """The host in a browser, which has no threads, and whose /dev/stdin is not descriptor 0."""

    def __init__(self) -> None:
        import threading

        super().__init__()
        os.remove("/dev/stdin")
        os.symlink(os.path.abspath("puyo-board"), "/dev/stdin")
        thread: Any = threading.Thread
        thread.start = lambda it: it.run()
        thread.join = threading.stack_size = lambda *_: 0

    def compile(self, text: str) -> str:
        """Takes a solution, and returns why it does not compile, if it does not."""
        import linecache
        import traceback

        linecache.cache["main.py"] = (len(text), None, text.splitlines(True), "main.py")
        try:
            self.code = compile(text, "main.py", "exec", dont_inherit=True)
        except (SyntaxError, ValueError) as error:
            return "".join(traceback.format_exception_only(type(error), error))
        return ""

    def play(self, board: str, steps: int) -> int:
        return self.run(self.code, board.encode(), steps)

    def has_read_input(self) -> bool:
        return os.lseek(self.input, 0, os.SEEK_CUR) > 0


def number(cell: object) -> int:
    """The same in every process, as `hash` is not."""
    if isinstance(cell, int):
        return int(cell)
    text = cell if isinstance(cell, str) else repr(cell)
    return int.from_bytes(text.encode(errors="replace"), "big") % 1000003


def rows_of(array: Any) -> list[Any]:
    if isinstance(array, dict):
        if all(isinstance(key, tuple) for key in array):
            size = range(LONGEST_ROW)
            return [[array.get((row, column)) for column in size] for row in size]
        return list(array.values())[:LONGEST_ROW]
    items = list(array)
    return items[:LONGEST_ROW] if len(items) < FIELD_CELLS else [items]


class Watcher:
    """Looks at every array that is in sight after each line."""

    def __init__(self, file: str, steps: int) -> None:
        self.file, self.steps = file, steps
        self.events: list[str] = []
        self.arrays: dict[str, Any] = {}
        self.last: dict[str, str] = {}
        self.line = self.depth = 0

    def on_call(self, frame: FrameType, _event: str, _value: object) -> Any:
        if frame.f_code.co_filename != self.file or frame.f_code.co_name.endswith(
            ("comp>", "expr>")
        ):
            return None
        self.depth += 1
        return self.on_line

    def on_line(self, frame: FrameType, event: str, _value: object) -> Any:
        self.look(frame)
        if event == "return":
            self.depth -= 1
            self.line = frame.f_back.f_lineno if frame.f_back else 0
        elif event == "line":
            self.line = frame.f_lineno
            self.events.append(f"> {self.line} {self.depth}")
            self.steps -= 1
            if self.steps <= 0:
                self.events.append("~")
                raise SystemExit(1)
        return self.on_line

    def on_crash(self, error: BaseException) -> None:
        line, trace = 0, error.__traceback__
        while trace:
            line = trace.tb_lineno if trace.tb_frame.f_code.co_filename == self.file else line
            trace = trace.tb_next
        # The stack overflows in the watcher's own calls, which the message would name.
        message = "too many calls" if isinstance(error, RecursionError) else str(error)
        self.events.append(f"! {line} {type(error).__name__}: {' '.join(message.split())}")

    def look(self, frame: FrameType) -> None:
        self.collect("", frame.f_globals)
        if frame.f_locals is not frame.f_globals:
            self.collect(frame.f_code.co_name + ".", frame.f_locals)
        texts: dict[int, str] = {}
        for name, array in self.arrays.items():
            if len(array) > LONGEST_ARRAY:  # It was a queue after all, and may never stop growing.
                continue
            text = texts.get(id(array)) or texts.setdefault(id(array), repr(array))
            if text != self.last.get(name):
                self.last[name] = text
                rows = [row for row in rows_of(array) if isinstance(row, SEQUENCES)]
                cells = "".join("".join(f"{number(cell)}," for cell in row) + "|" for row in rows)
                self.events.append(f"= {self.line} {name} {cells}")

    def collect(self, scope: str, variables: Any) -> None:
        for name, value in variables.items():
            if isinstance(value, SEQUENCES) or isinstance(value, dict) and name[0] != "_":
                if could_be_a_field(value):
                    self.arrays[scope + name] = value
            elif name == "self" and scope != "self." and hasattr(value, "__dict__"):
                self.collect("self.", vars(value))


def could_be_a_field(array: Any) -> bool:
    """Looking at every list would make a watched run many times slower."""
    if isinstance(array, dict):
        return 0 < len(array) <= LONGEST_ARRAY
    if len(array) >= FIELD_CELLS:
        return len(array) <= LONGEST_ARRAY and not isinstance(array[0], (list, tuple))
    if not COLUMNS <= len(array) <= LONGEST_ROW or not isinstance(array[0], SEQUENCES):
        return False
    # Stacks may be short, but there are only six. Many short rows are a queue of cells.
    return len(array[0]) >= COLUMNS or len(array) <= COLUMNS + 2 and type(array[0]) is not tuple


def watch(code: CodeType, steps: int) -> int:
    import threading

    watcher = Watcher(code.co_filename, steps)
    threading.settrace(watcher.on_call)
    # The watcher's own frames lie on top of the solution's.
    sys.setrecursionlimit(sys.getrecursionlimit() + 20)
    try:
        return execute(code, watcher)
    finally:
        threading.settrace(None)
        with open("puyo-trace", "w", encoding="utf-8", errors="replace") as file:
            file.write("\n".join(watcher.events))


def check(path: str) -> None:
    """Unlike `compile`, running a file needs all of it to be in its encoding, comments too."""
    from importlib.util import decode_source

    try:
        load(path)
        with open(path, "rb") as file:
            decode_source(file.read())
    except (SyntaxError, ValueError) as error:
        sys.__excepthook__(type(error), error.with_traceback(None), None)
        sys.exit(1)


def main(job: str, path: str) -> None:
    if job == "check":
        check(path)
    elif job == "serve":
        serve(path)
    else:
        sys.exit(watch(load(path), int(os.environ["PUYO_STEPS"])))


if __name__ == "__main__":
    # The solution takes over the name, and this module must outlive that.
    sys.modules["puyo_driver"] = sys.modules["__main__"]
    main(*sys.argv[1:])
