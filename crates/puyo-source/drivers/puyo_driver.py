"""Checks a Python solution, runs it on board after board, or watches it. It decides nothing.

check FILE MODULE...    compiles it, and looks for those modules
serve FILE              for each request on stdin, prints its output, a NUL and its exit code
watch FILE              runs it once, and writes the trace of puyo-hunt's watch/trace.rs

A request is a line with two numbers, and a board. The first chooses one of the texts that FILE
holds between NULs, and the second is how often that may call `_puyo_tick`.

The page imports this file, and uses `Page`. Learners' interpreters may be as old as Python 3.6.
"""

import atexit
import builtins
import itertools
import marshal
import os
import sys
from collections import defaultdict, deque

TYPE_CHECKING = False  # Importing `typing` takes as long as starting Python.
if TYPE_CHECKING:
    from types import CodeType, FrameType
    from typing import Any, NoReturn

BOARD_BYTES = 84
COLUMNS = 6
FIELD_CELLS = 72
LONGEST_ROW = 16
LONGEST_ARRAY = 128
# A little beyond Python's usual limit, so that its own error comes first where it can.
DEEPEST_CALL = 1100
# Only these very types are looked into: a subclass could run the solution's own code.
SEQUENCES = frozenset((list, tuple, deque, str, bytes, bytearray))
MAPPINGS = frozenset((dict, defaultdict))


class AbruptExit(SystemExit):
    """Stands for `os._exit`, which flushes nothing."""


def exit_abruptly(status: int) -> "NoReturn":
    raise AbruptExit(status)


def read(path: str) -> bytes:
    with open(path, "rb") as file:
        return file.read()


def load(text: "bytes | str", path: str) -> "CodeType":
    return compile(text, path, "exec", dont_inherit=True)


def execute(code: "CodeType", watcher: "Watcher | None" = None, is_quiet: bool = False) -> int:
    """Runs the solution in fresh globals as the interpreter would, and returns its exit code."""
    module = sys.modules["__main__"] = type(sys)("__main__")
    module.__file__ = code.co_filename
    sys.argv = [code.co_filename]
    status, is_abrupt = 0, False
    try:
        if watcher:
            sys.settrace(watcher.on_call)
        exec(code, module.__dict__)
    except SystemExit as request:
        status, is_abrupt = int(request.code not in (None, 0)), isinstance(request, AbruptExit)
    except BaseException as error:
        status = 1
        if watcher:
            watcher.on_crash(error)
        if not is_quiet:
            trace = error.__traceback__ and error.__traceback__.tb_next
            sys.__excepthook__(type(error), error.with_traceback(trace), trace)
    finally:
        sys.settrace(None)
    if is_abrupt:
        with open("puyo-unflushed", "wb") as sink:
            os.dup2(sink.fileno(), 1)
    join_threads()
    atexit._run_exitfuncs()
    atexit._clear()
    for stream in (sys.stdout, sys.stderr, sys.__stdout__):
        flush(stream)
    # A file that the solution opened on a standard stream must close now, not during the next run.
    module.__dict__.clear()
    return status


def flush(stream: "Any") -> None:
    try:
        stream.flush()
    except (AttributeError, OSError, ValueError):  # The solution has closed it, or taken it apart.
        pass


def join_threads() -> None:
    threading = sys.modules.get("threading")
    if threading:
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
        self.take([], "")
        os._exit = exit_abruptly

    def take(self, texts: "list[bytes] | list[str]", path: str) -> None:
        self.texts, self.path = texts, path
        self.codes: dict[int, CodeType] = {}

    def run(self, board: bytes, chosen: int, steps: int, is_watched: bool = False) -> int:
        try:
            code = self.codes.get(chosen) or load(self.texts[chosen], self.path)
        except SyntaxError:
            return 1
        self.codes[chosen] = code
        self.open_streams(board)
        # Once it is used up, each call raises StopIteration.
        builtins.__dict__["_puyo_tick"] = itertools.repeat(None, steps).__next__
        try:
            # Nobody reads why a change failed, and a traceback takes longer than a run.
            return watch(code, steps) if is_watched else execute(code, is_quiet=steps > 0)
        finally:
            builtins.__dict__.update(self.builtins)
            sys.setrecursionlimit(self.recursion_limit)
            sys.modules.pop("fileinput", None)  # It remembers that it is reading.

    def open_streams(self, board: bytes) -> None:
        names = ("stdin", "stdout", "stderr", "__stdin__", "__stdout__", "__stderr__")
        vars(sys).update(dict.fromkeys(names))
        os.lseek(self.input, 0, os.SEEK_SET)
        os.write(self.input, board)
        os.lseek(self.input, 0, os.SEEK_SET)
        for number, descriptor in enumerate((self.input, *self.outputs)):
            os.dup2(descriptor, number)
        streams = (
            open(0, encoding="latin-1", closefd=False),
            open(1, "w", encoding="utf-8", closefd=False),
            open(2, "w", encoding="utf-8", errors="replace", closefd=False),
        )
        vars(sys).update(zip(names, 2 * streams))


def serve(path: str) -> None:
    requests = open(os.dup(0), "rb")
    host = Host()
    host.take(read(path).split(b"\0"), path)
    helpers = [name.partition(".")[0] for name in os.listdir(sys.path[0])]
    for request in requests:
        for name in helpers:
            sys.modules.pop(name, None)
        chosen, steps = map(int, request.split())
        status = host.run(requests.read(BOARD_BYTES), chosen, steps)
        os.write(host.outputs[0], b"\0%d" % status)


class Page(Host):
    """The host in a browser, which has no threads, and whose /dev/stdin is not descriptor 0."""

    # Far more than any search needs. Without it, endless recursion would outlast the time limit.
    DEEPEST_RECURSION = 2000

    def __init__(self) -> None:
        import threading

        super().__init__()
        sys.tracebacklimit = 20  # Printing thousands of calls would pass for a hang.
        os.remove("/dev/stdin")
        os.symlink(os.path.abspath("puyo-board"), "/dev/stdin")
        thread: Any = threading.Thread
        thread.start = lambda it: it.run()
        thread.join = threading.stack_size = lambda *_: 0
        set_limit = sys.setrecursionlimit
        vars(sys)["setrecursionlimit"] = lambda limit: set_limit(min(limit, self.DEEPEST_RECURSION))

    def compile(self, text: str) -> str:
        """Takes a solution, and returns why it does not compile, if it does not."""
        import linecache
        import traceback

        texts = text.split("\0")
        self.take(texts, "main.py")
        linecache.cache["main.py"] = (len(texts[0]), None, texts[0].splitlines(True), "main.py")
        try:
            load(texts[0], "main.py")
        except (SyntaxError, ValueError) as error:
            return "".join(traceback.format_exception_only(type(error), error))
        return ""

    def play(self, board: str, chosen: int, steps: int, is_watched: bool) -> int:
        return self.run(board.encode(), chosen, steps, is_watched)

    def has_read_input(self) -> bool:
        return os.lseek(self.input, 0, os.SEEK_CUR) > 0


def number(cell: object) -> int:
    """The same in every process, as `hash` is not."""
    if isinstance(cell, int):
        return int(cell)
    return int.from_bytes(str(cell).encode(errors="replace"), "big") % 1000003


def rows_of(array: "Any") -> "list[tuple[Any, ...]]":
    if type(array) in MAPPINGS:
        if all(type(key) is tuple for key in array):
            size = range(LONGEST_ROW)
            return [tuple(array.get((row, column)) for column in size) for row in size]
        array = array.values()
    if len(array) >= FIELD_CELLS:
        return [tuple(array)]
    return [tuple(row) for row in array if type(row) in SEQUENCES][:LONGEST_ROW]


def could_be_a_field(array: "Any") -> bool:
    """Looking at every list would make a watched run many times slower."""
    if type(array) in MAPPINGS:
        return 0 < len(array) <= LONGEST_ARRAY
    if len(array) >= FIELD_CELLS:
        return len(array) <= LONGEST_ARRAY and type(array[0]) not in (list, tuple)
    if not COLUMNS <= len(array) <= LONGEST_ROW or type(array[0]) not in SEQUENCES:
        return False
    # Stacks may be short, but there are only six. Many short rows are a queue of cells.
    return len(array[0]) >= COLUMNS or len(array) <= COLUMNS + 2 and type(array[0]) is not tuple


class Watcher:
    """Looks at every array that is in sight after each line."""

    def __init__(self, file: str, steps: int) -> None:
        self.file, self.steps = file, steps
        self.events: list[str] = []
        self.arrays: dict[str, Any] = {}
        self.last: dict[str, bytes] = {}
        self.line = self.depth = 0

    def on_call(self, frame: "FrameType", _event: str, _value: object) -> "Any":
        code = frame.f_code
        if code.co_filename != self.file or code.co_name.endswith(("comp>", "expr>")):
            return None
        self.depth += 1
        return self.on_line

    def on_line(self, frame: "FrameType", event: str, _value: object) -> "Any":
        self.look(frame)
        if event == "return":
            self.depth -= 1
            self.line = frame.f_back.f_lineno if frame.f_back else 0
        elif event == "line":
            self.line = frame.f_lineno
            self.events.append(f"> {self.line} {self.depth}")
            self.steps -= 1
            if self.steps <= 0 or self.depth > DEEPEST_CALL:
                self.events.append(f"~ {self.line}")
                raise SystemExit(1)
        return self.on_line

    def on_crash(self, error: BaseException) -> None:
        if isinstance(error, KeyboardInterrupt):  # That is the page's deadline.
            self.events.append(f"~ {self.line}")
            return
        line, trace = 0, error.__traceback__
        while trace:
            line = trace.tb_lineno if trace.tb_frame.f_code.co_filename == self.file else line
            trace = trace.tb_next
        # The stack overflows in the watcher's own calls, which the message would name.
        message = "" if isinstance(error, RecursionError) else " ".join(str(error).split())
        self.events.append(f"! {line} {type(error).__name__}{message and ': '}{message}")

    def look(self, frame: "FrameType") -> None:
        self.collect("", frame.f_globals)
        if frame.f_locals is not frame.f_globals:
            self.collect(frame.f_code.co_name + ".", frame.f_locals)
        for name, array in self.arrays.items():
            if len(array) > LONGEST_ARRAY:  # It was a queue after all, and may never stop growing.
                continue
            rows = rows_of(array)
            try:
                # Unlike `repr` and `==`, this calls nothing of the solution's.
                contents = marshal.dumps(rows, 2)
            except ValueError:  # It holds the solution's own objects.
                continue
            if contents != self.last.get(name):
                self.last[name] = contents
                cells = "".join("".join(f"{number(cell)}," for cell in row) + "|" for row in rows)
                self.events.append(f"= {self.line} {name} {cells}")

    def collect(self, scope: str, variables: "Any") -> None:
        for name, value in variables.items():
            if type(value) in SEQUENCES or type(value) in MAPPINGS and name[0] != "_":
                if could_be_a_field(value):
                    self.arrays[scope + name] = value
            elif name == "self" and scope != "self." and type(value).__dictoffset__:
                self.collect("self.", object.__getattribute__(value, "__dict__"))


def watch(code: "CodeType", steps: int) -> int:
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


def check(path: str, modules: "tuple[str, ...]") -> None:
    """Unlike `compile`, running a file needs all of it to be in its encoding, comments too."""
    from importlib.util import decode_source, find_spec

    try:
        load(read(path), path)
        decode_source(read(path))
    except (SyntaxError, ValueError) as error:
        sys.__excepthook__(type(error), error.with_traceback(None), None)
        sys.exit(1)
    sys.exit(not all(map(find_spec, modules)))


def main(job: str, path: str, *modules: str) -> None:
    sys.path[0] = os.path.dirname(path)
    if job == "check":
        check(path, modules)
    elif job == "serve":
        serve(path)
    else:
        sys.exit(watch(load(read(path), path), int(os.environ["PUYO_STEPS"])))


if __name__ == "__main__":
    # The solution takes over the name, and this module must outlive that.
    sys.modules["puyo_driver"] = sys.modules["__main__"]
    main(*sys.argv[1:])
