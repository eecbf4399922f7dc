"""Where the command writes: standard output, a file that is replaced whole, and progress."""
from __future__ import annotations

import os
import shutil
import signal
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Callable, Iterable, Iterator

from ._files import SIDE_FILES, is_same_file
from ._formats import printable
from ._problem import Problem


class Progress:
    """Shows a count of boards on standard error, if that is a terminal, after the first second."""

    def __init__(self) -> None:
        self.count = 0
        self.next_time = time.monotonic() + 1

    def add(self, count: int) -> None:
        self.count += count
        if time.monotonic() > self.next_time:
            self.next_time = time.monotonic() + 0.1
            self.show(f"{self.count:,} boards")

    @staticmethod
    def show(text: str) -> None:
        if os.isatty(2):
            os.write(2, f"{text:24}\r".encode())

    def __enter__(self) -> Progress:
        return self

    def __exit__(self, *error: object) -> None:
        self.show("")


@contextmanager
def undoable(undo: Callable[[], None]) -> Iterator[None]:
    """Calls `undo` if the work fails, or before a signal ends the process."""
    def end(number: int, frame: object) -> None:
        undo()
        signal.signal(number, signal.SIG_DFL)
        signal.raise_signal(number)

    fatal = [number for number in signal.Signals if number.name in ("SIGINT", "SIGTERM", "SIGHUP")
             and signal.getsignal(number) == signal.SIG_DFL]  # nohup's SIGHUP stays ignored
    for number in fatal:
        signal.signal(number, end)
    try:
        yield
    except BaseException:
        undo()
        raise
    finally:
        for number in fatal:
            signal.signal(number, signal.SIG_DFL)


def tell(message: str) -> None:
    """Writes to standard error. A failure is ignored, so it cannot change the exit status."""
    with suppress(OSError):
        os.write(2, f"snl: {printable(message)}\n".encode())


def remove(path: str | Path) -> None:
    """Ignores failure, which would otherwise hide the error that led to this clean-up."""
    with suppress(OSError):
        os.remove(path)


def check_not_source(output: str, files: list[str], named: list[str]) -> None:
    """Refuses an output that would overwrite a source. Files not in `named` came from a folder."""
    target = os.path.realpath(output)
    for path in files:
        if is_same_file(output, path) or (target.endswith(SIDE_FILES) and target in (
                os.path.realpath(path) + suffix for suffix in SIDE_FILES)) or (
                path == "-" and os.path.isfile(target) and is_same_file(output, "/dev/stdin")):
            raise Problem(f"{output} is one of the sources; write to another file" + (
                "" if path in named else f", or add --exclude {os.path.basename(path)}"))


def write_stream(file: int | str, pieces: Iterable[str]) -> None:
    with open(file, "w", encoding="utf-8", newline="", closefd=isinstance(file, str)) as stream:
        for piece in pieces:
            if stream.isatty():
                Progress.show("")
                piece = "\n".join(map(printable, piece.split("\n")))
            stream.write(piece)


@contextmanager
def replacing(target: Path) -> Iterator[Path]:
    """Yields a hidden path to write to. That file replaces the target if the block succeeds."""
    hidden = target.with_name(f".snl-{os.urandom(4).hex()}")
    with undoable(lambda: remove(hidden)):
        yield hidden
        if target.exists():
            shutil.copymode(target, hidden)
        os.replace(hidden, target)


def replace_file(output: str, pieces: Iterable[str]) -> None:
    """Writes to a nameless file first, so a job that is killed midway leaves nothing behind."""
    target = Path(os.path.realpath(output))
    with tempfile.TemporaryFile(dir=target.parent) as work:
        write_stream(work.fileno(), pieces)
        work.seek(0)
        with replacing(target) as hidden, open(hidden, "xb") as copy:
            shutil.copyfileobj(work, copy)
            copy.flush()
            os.fsync(copy.fileno())


def can_replace(path: str) -> bool:
    if os.path.exists(path):
        return os.path.isfile(path) and os.access(path, os.W_OK)
    return os.path.basename(path) != ""


def write(output: str | None, pieces: Iterable[str]) -> None:
    try:
        if output is None or output in ("-", "/dev/stdout"):
            output = "standard output"
            write_stream(1, pieces)
        elif can_replace(output):
            replace_file(output, pieces)
        else:  # a device or a pipe; anything else raises the right error
            write_stream(output, pieces)
    except OSError as error:
        raise Problem(f"{output}: {error.strerror}") from None
