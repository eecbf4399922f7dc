"""Builds sqlite-snl's packages: a PEP 517 and 660 backend that needs only the standard library.

As a program, it packs a library that is already built:

    python backend.py wheel FOLDER LIBRARY [PLATFORM_TAG]
    python backend.py sdist FOLDER
"""
from __future__ import annotations

import base64
import hashlib
import io
import os
import platform
import re
import shlex
import shutil
import stat
import subprocess
import sys
import sysconfig
import tarfile
import tempfile
import time
import zipfile
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[2]
VERSION = re.findall(r'#define SNL_VERSION "(.+)"', (PROJECT / "src/snl.h").read_text("utf-8"))[0]
STEM = f"sqlite_snl-{VERSION}"

METADATA = f"""\
Metadata-Version: 2.2
Name: sqlite-snl
Version: {VERSION}
Summary: A SQLite extension that solves and analyses Snakes and Ladders boards
License: MIT
Requires-Python: >=3.8
Classifier: Framework :: Datasette
Classifier: Topic :: Database
Classifier: Typing :: Typed
"""

ENTRY_POINTS = """\
[console_scripts]
snl = sqlite_snl._command:main

[datasette]
snl = sqlite_snl._plugin

[sqlite_utils]
snl = sqlite_snl._plugin
"""

ADVICE = """
sqlite-snl is compiled as it is installed, but {problem}.
Install a C compiler, make and SQLite's headers, then run pip again:

  Debian, Ubuntu:  sudo apt install gcc make libc6-dev libsqlite3-dev
  Fedora:          sudo dnf install gcc make sqlite-devel
  Alpine:          apk add build-base sqlite-dev
  macOS:           xcode-select --install; brew install sqlite
  Windows, MSYS2:  pacman -S make mingw-w64-ucrt-x86_64-gcc mingw-w64-ucrt-x86_64-sqlite3

CC names another compiler, and CPPFLAGS=-IFOLDER another folder of headers.
A ready-made wheel (.whl) for this platform needs none of them.
"""

# The __init__.py of an editable install. The modules come from the checkout; __file__ stays here,
# beside the library and the scripts.
EDITABLE = """\
__path__[:] = [{folder!r}]
with open({source!r}, "rb") as _source:
    exec(compile(_source.read(), _source.name, "exec"))
"""

# Packed files bear this date, 1 January 2000, so that a wheel depends on its contents alone.
PACKED_AT = 946684800


def compile_library(folder: Path) -> Path:
    """Runs the project's Makefile on a copy of the sources, which may be read-only."""
    make = shutil.which("gmake") or shutil.which("make")
    compiler = os.environ.get("CC") or "cc"
    if not shutil.which(shlex.split(compiler, posix=os.name == "posix")[0]):
        sys.exit(ADVICE.format(problem=f"there is no C compiler named {compiler}"))
    if not make:
        sys.exit(ADVICE.format(problem="there is no make"))
    if sys.platform == "darwin":
        # Under Rosetta, the compiler's default architecture is not this Python's.
        compiler += f" -arch {platform.machine()}"

    for name, content in c_sources().items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    command = [make, "-s", "-C", str(folder), f"CC={compiler}", "BUILD=build"]
    # If make is running pip, MAKEFLAGS and LIBRARY would pass that make's settings to this one.
    environment = {name: value for name, value in os.environ.items()
                   if name not in ("MAKEFLAGS", "LIBRARY")}
    # The user's CFLAGS are added to -O2, as in setuptools. Left to make, they would replace it.
    environment["CFLAGS"] = f"-O2 {environment.get('CFLAGS', '')}"
    probe = subprocess.run([*command, "build/flags"], env=environment, capture_output=True,
                           text=True, errors="replace")
    if probe.returncode != 0:
        # Show only the compiler's errors, since the Makefile's advice assumes a checkout.
        print(*re.findall(r".*error: .*", probe.stderr), sep="\n", file=sys.stderr)
        sys.exit(ADVICE.format(problem=f"{compiler} finds no sqlite3ext.h that allows extensions"))
    if subprocess.run([*command, f"-j{os.cpu_count() or 1}"], env=environment).returncode != 0:
        sys.exit("sqlite-snl did not compile. It needs GCC or Clang; the messages above say more.")
    return next(folder.glob("snl.*"))


def project_files(*patterns: str) -> dict[str, bytes]:
    """The contents of the files that match, by their paths in the project.

    Unlike a shell's, pathlib's * matches hidden files, such as an editor's locks.
    """
    return {path.relative_to(PROJECT).as_posix(): path.read_bytes() for pattern in patterns
            for path in sorted(PROJECT.glob(pattern)) if not path.name.startswith(".")}


def c_sources() -> dict[str, bytes]:
    return project_files("Makefile", "src/*.[ch]", "src/*/*.[ch]", "src/*/*/*.[ch]")


def python_sources() -> dict[str, bytes]:
    return project_files("src/python/sqlite_snl/*.py", "src/python/sqlite_snl/py.typed")


def interpreter_tag(system: str, maxsize: int) -> str:
    """Returns the wheel tag for this Python.

    Linux reports the kernel's architecture, but pip in a 32-bit Python takes only 32-bit wheels.
    """
    tag = re.sub(r"[-.]", "_", system).lower()
    if maxsize < 2**32:
        return {"linux_x86_64": "linux_i686", "linux_aarch64": "linux_armv7l"}.get(tag, tag)
    return tag


def native_tag() -> str:
    """The tag for a library that was compiled here, with no promise about older systems."""
    if sys.platform == "darwin":
        major, minor = platform.mac_ver()[0].split(".")[:2]
        return f"macosx_{major}_{minor if major == '10' else 0}_{platform.machine()}"
    return interpreter_tag(sysconfig.get_platform(), sys.maxsize)


def record_line(name: str, content: bytes) -> str:
    digest = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).rstrip(b"=")
    return f"{name},sha256={digest.decode()},{len(content)}\n"


def write_wheel(folder: str, library: Path, platform_tag: str, editable: bool = False) -> str:
    """Returns the wheel's name. The tag may be several, joined by dots."""
    files = {f"sqlite_snl/{Path(name).name}": content for name, content in python_sources().items()}
    if editable:
        source = PROJECT / "src/python/sqlite_snl/__init__.py"
        stand_in = EDITABLE.format(folder=str(source.parent), source=str(source))
        # A type checker cannot follow the stand-in's exec, so it gets the real file as a stub.
        files = {name.replace("__init__.py", "__init__.pyi"): files[name] for name in files}
        files["sqlite_snl/__init__.py"] = stand_in.encode()
    files["sqlite_snl/__init__.py"] += f'\n\n__version__ = "{VERSION}"\n'.encode()
    files[f"sqlite_snl/snl{library.suffix}"] = library.read_bytes()
    for name, content in project_files("sql/*.sql").items():
        if name != "sql/demo.sql":
            files[f"sqlite_snl/{name}"] = content

    info = f"{STEM}.dist-info"
    tags = "".join(f"Tag: py3-none-{tag}\n" for tag in platform_tag.split("."))
    files[f"{info}/LICENSE"] = (PROJECT / "LICENSE").read_bytes()
    files[f"{info}/METADATA"] = METADATA.encode()
    files[f"{info}/entry_points.txt"] = ENTRY_POINTS.encode()
    files[f"{info}/WHEEL"] = (
        f"Wheel-Version: 1.0\nGenerator: sqlite-snl\nRoot-Is-Purelib: false\n{tags}".encode())
    record = "".join(record_line(name, content) for name, content in files.items())
    files[f"{info}/RECORD"] = f"{record}{info}/RECORD,,\n".encode()

    wheel_name = f"{STEM}-py3-none-{platform_tag}.whl"
    with zipfile.ZipFile(Path(folder, wheel_name), "w") as wheel:
        for name, content in files.items():
            entry = zipfile.ZipInfo(name, time.gmtime(PACKED_AT)[:6])
            entry.external_attr = (stat.S_IFREG | 0o644) << 16
            wheel.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return wheel_name


def build_wheel(wheel_directory: str, config_settings: object = None,
                metadata_directory: str | None = None) -> str:
    with tempfile.TemporaryDirectory() as folder:
        return write_wheel(wheel_directory, compile_library(Path(folder)), native_tag())


def build_editable(wheel_directory: str, config_settings: object = None,
                   metadata_directory: str | None = None) -> str:
    with tempfile.TemporaryDirectory() as folder:
        library = compile_library(Path(folder))
        return write_wheel(wheel_directory, library, native_tag(), editable=True)


def build_sdist(sdist_directory: str, config_settings: object = None) -> str:
    """The sdist keeps the project's layout, under a pyproject.toml that points back here."""
    files = {**c_sources(), **python_sources(), **project_files(
        "LICENSE", "sql/*.sql", "src/python/backend.py", "src/python/pyproject.toml")}
    pyproject = files["src/python/pyproject.toml"]
    files["pyproject.toml"] = pyproject.replace(b'["."]', b'["src/python"]').replace(b"../../", b"")
    files["PKG-INFO"] = METADATA.encode()

    sdist_name = f"{STEM}.tar.gz"
    with tarfile.open(Path(sdist_directory, sdist_name), "w:gz") as sdist:
        for name, content in files.items():
            entry = tarfile.TarInfo(f"{STEM}/{name}")
            entry.size, entry.mtime = len(content), PACKED_AT
            sdist.addfile(entry, io.BytesIO(content))
    return sdist_name


def main(kind: str, folder: str, library: str = "", platform_tag: str = "") -> None:
    name = (build_sdist(folder) if kind == "sdist"
            else write_wheel(folder, Path(library), platform_tag or native_tag()))
    print(Path(folder, name))


if __name__ == "__main__":
    main(*sys.argv[1:])
