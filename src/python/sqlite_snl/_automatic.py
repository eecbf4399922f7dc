"""Loads snl on a Python whose sqlite3 module was built without enable_load_extension.

The SQLite under such a module can usually still take extensions. Through ctypes, snl's entry point
goes to sqlite3_auto_extension, and SQLite then runs it on each connection that the process opens.
"""
from __future__ import annotations

import sqlite3
import sys
import threading
from typing import Any

NEEDED = not hasattr(sqlite3.Connection, "enable_load_extension")

# SQLite has one list of automatic extensions for the whole process. snl must stay on that list
# until every begin() has had its end().
_users = 0
_lock = threading.Lock()


def begin(library: str) -> None:
    """New connections get snl from now until the matching end()."""
    global _users
    with _lock:
        if _host().sqlite3_auto_extension(_entry_point(library)) != 0:
            raise MemoryError
        _users += 1


def end(library: str) -> None:
    global _users
    with _lock:
        _users -= 1
        if _users == 0:
            _host().sqlite3_cancel_auto_extension(_entry_point(library))


def _refusal(reason: str) -> sqlite3.NotSupportedError:
    return sqlite3.NotSupportedError(
        f"snl cannot be loaded: this Python was built without enable_load_extension, and {reason}. "
        "Use a Python that has it, such as Homebrew's, conda's or a Linux distribution's.")


def _open_library(path: str | None) -> Any:
    try:
        import ctypes
    except ImportError:
        raise _refusal("without ctypes") from None
    try:
        return ctypes.CDLL(path)
    except OSError as error:
        raise sqlite3.OperationalError(str(error)) from None


def _host() -> Any:
    """Opens the SQLite that the sqlite3 module uses. A search by name could find another copy."""
    # A module that is built into the interpreter has no file, and None opens the program itself.
    host = _open_library(getattr(sys.modules["_sqlite3"], "__file__", None))
    if not hasattr(host, "sqlite3_auto_extension"):
        raise _refusal("keeps its SQLite's functions to itself")
    # Such a SQLite would run the entry point without the table of routines that it needs.
    if host.sqlite3_compileoption_used(b"OMIT_LOAD_EXTENSION"):
        raise _refusal("its SQLite was built with SQLITE_OMIT_LOAD_EXTENSION, as Apple's is")
    return host


def _entry_point(library: str) -> Any:
    # ctypes never closes a library, so the code outlives every connection.
    return _open_library(library).sqlite3_snl_init
