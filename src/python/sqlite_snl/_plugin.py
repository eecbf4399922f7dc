"""The plugin for Datasette and sqlite-utils. Only they import it, and both bring pluggy."""
import sqlite3
import warnings

from pluggy import HookimplMarker

from . import _automatic, load, loadable_path

if _automatic.NEEDED:
    # This Python cannot load snl into a connection that is already open, as the hook's is.
    try:
        _automatic.begin(loadable_path())
    except sqlite3.Error as error:
        warnings.warn(str(error))  # the host must go on working without snl


def prepare_connection(conn: sqlite3.Connection) -> None:
    if hasattr(conn, "enable_load_extension"):
        load(conn)


for host in ("datasette", "sqlite_utils"):
    HookimplMarker(host)(prepare_connection)
