"""snl, the SQLite extension that solves and analyses Snakes and Ladders boards.

>>> db = connect(":memory:")
>>> db.execute("SELECT snl_min_moves(?)", ['{"squares":100,"jumps":[]}']).fetchone()
(17,)
"""
from __future__ import annotations

import sqlite3
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

from . import _automatic

__all__ = ["connect", "load", "loadable_path", "script"]
__version__: str  # the build appends its value

_FOLDER = Path(__file__).resolve().parent


def loadable_path() -> str:
    """The library's file, for any program that loads SQLite extensions."""
    suffix = {"darwin": "dylib", "win32": "dll"}.get(sys.platform, "so")
    return str(_FOLDER / f"snl.{suffix}")


def script(name: str) -> str:
    """The text of one of snl's SQL scripts, such as "schema", "samples" or "report"."""
    paths = {path.stem: path for path in sorted(_FOLDER.glob("sql/*.sql"))}
    if name not in paths:
        raise ValueError(f"snl has no script {name!r}; it has {', '.join(paths)}")
    return paths[name].read_text("utf-8")


def load(connection: sqlite3.Connection) -> None:
    """Loads snl into an open connection, and leaves the loading of extensions on or off, as it was.

    Raises sqlite3.NotSupportedError on a Python that was built without enable_load_extension.
    """
    if not hasattr(connection, "enable_load_extension"):
        raise sqlite3.NotSupportedError(
            f"this {type(connection).__name__} has no enable_load_extension, as on a Python that "
            "was built without it; open the database with sqlite_snl.connect() instead")
    try:
        connection.load_extension(loadable_path())
        return
    except Exception as error:  # each replacement for the sqlite3 module has its own exceptions
        if "not authorized" not in str(error):
            raise
    connection.enable_load_extension(True)
    try:
        connection.load_extension(loadable_path())
    finally:
        connection.enable_load_extension(False)


def _connect(*args: Any, **kwargs: Any) -> sqlite3.Connection:
    """sqlite3.connect, with snl loaded, even on a Python without enable_load_extension.

    Raises sqlite3.NotSupportedError, with the reason, if this Python has no way to load it.
    """
    connection: sqlite3.Connection
    if _automatic.NEEDED:
        _automatic.begin(loadable_path())
        try:
            connection = sqlite3.connect(*args, **kwargs)
        finally:
            _automatic.end(loadable_path())
        return connection

    connection = sqlite3.connect(*args, **kwargs)
    try:
        load(connection)
    except BaseException:
        connection.close()
        raise
    return connection


# Type checkers get sqlite3.connect's own signature, which changes from one Python to the next.
if TYPE_CHECKING:
    connect = sqlite3.connect
else:
    connect = _connect
