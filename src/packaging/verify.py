"""Checks that each library in the given wheels and archives is built for what its name says.

It reads the platform from the library's own headers, and shares no table with the build.
"""
from __future__ import annotations

import re
import struct
import sys
import tarfile
import zipfile
from pathlib import Path
from typing import NamedTuple


class Platform(NamedTuple):
    system: str
    cpu: str
    oldest: tuple[int, ...] = ()  # the oldest glibc or macOS that it runs on, if that is known


def read_elf(library: bytes) -> Platform:
    (machine,) = struct.unpack_from("<H", library, 18)
    cpu = {62: "x64", 183: "arm64"}.get(machine, "other")
    # A library names a version for each glibc symbol that it uses. musl's symbols have none.
    versions = [(2, int(minor)) for minor in re.findall(rb"GLIBC_2\.(\d+)", library)]
    return Platform("linux", cpu, max(versions)) if versions else Platform("linux-musl", cpu)


def read_mach_o(library: bytes) -> Platform:
    machine, _, _, commands = struct.unpack_from("<4I", library, 4)
    cpu = {0x01000007: "x64", 0x0100000C: "arm64"}.get(machine, "other")
    at = 32
    for _ in range(commands):
        command, size = struct.unpack_from("<2I", library, at)
        if command == 0x32:  # LC_BUILD_VERSION, in which system 1 is macOS
            system, _, minor, major = struct.unpack_from("<IBBH", library, at + 8)
            return Platform("macos" if system == 1 else "other", cpu, (major, minor))
        at += size
    return Platform("other", cpu)


def read_pe(library: bytes) -> Platform:
    (header,) = struct.unpack_from("<I", library, 60)
    (machine,) = struct.unpack_from("<H", library, header + 4)
    return Platform("windows", {0x8664: "x64", 0xAA64: "arm64"}.get(machine, "other"))


def built_for(library: bytes) -> Platform:
    readers = {b"\x7fELF": read_elf, b"\xcf\xfa\xed\xfe": read_mach_o, b"MZ": read_pe}
    for magic, read in readers.items():
        if library.startswith(magic):
            return read(library)
    return Platform("other", "other")


def named_for(name: str) -> Platform:
    """Reads the platform from a wheel's name, or from a path with a part like linux-musl-x64."""
    systems = {"manylinux": "linux", "musllinux": "linux-musl", "macosx": "macos", "win": "windows"}
    cpus = {"x86_64": "x64", "amd64": "x64", "aarch64": "arm64", "arm64": "arm64"}
    if tag := re.search(r"-none-([a-z]+)(?:_(\d+)_(\d+))?_(\w+)", name):
        oldest = (int(tag[2]), int(tag[3])) if tag[2] else ()
        return Platform(systems[tag[1]], cpus[tag[4]], oldest)
    system, cpu = re.findall(r"(linux-musl|linux|macos|windows)-(x64|arm64)", name)[0]
    return Platform(system, cpu)


def libraries_in(package: Path) -> dict[str, bytes]:
    wanted = re.compile(r".*/snl\.(so|dylib|dll)$").match
    if package.suffix in (".whl", ".zip"):
        with zipfile.ZipFile(package) as zipped:
            return {name: zipped.read(name) for name in zipped.namelist() if wanted(name)}
    with tarfile.open(package) as tarred:
        return {name: file.read() for name in tarred.getnames()
                if wanted(name) and (file := tarred.extractfile(name))}


def main(*packages: str) -> None:
    count = 0
    for package in map(Path, packages):
        libraries = libraries_in(package)
        if not libraries:
            sys.exit(f"{package} holds no library")
        for path, library in libraries.items():
            named, built = named_for(f"{package.name}/{path}"), built_for(library)
            too_new = named.oldest and built.oldest > named.oldest
            if (built.system, built.cpu) != (named.system, named.cpu) or too_new:
                sys.exit(f"{package}: {path} is named for {named}, but built for {built}")
            count += 1
    print(f"{count} libraries in {len(packages)} packages are built for what their names say")


if __name__ == "__main__":
    main(*sys.argv[1:])
