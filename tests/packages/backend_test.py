"""What the backend must get right for interpreters and tools other than those at hand."""

import re
import runpy
import tarfile
import tempfile
import unittest
from pathlib import Path

BACKEND = runpy.run_path(str(Path(__file__).resolve().parents[2] / "src/python/backend.py"))


class TagTest(unittest.TestCase):
    def test_tag_follows_the_interpreter_and_not_the_kernel(self):
        for system, bits, tag in [
            ("linux-x86_64", 64, "linux_x86_64"),
            ("linux-x86_64", 32, "linux_i686"),
            ("linux-aarch64", 64, "linux_aarch64"),
            ("linux-aarch64", 32, "linux_armv7l"),
            ("win32", 32, "win32"),
        ]:
            self.assertEqual(BACKEND["interpreter_tag"](system, 2 ** (bits - 1) - 1), tag)


class CacheKeysTest(unittest.TestCase):
    def test_uv_watches_each_source_in_a_checkout_and_in_the_sdist(self):
        with tempfile.TemporaryDirectory() as folder:
            with tarfile.open(Path(folder, BACKEND["build_sdist"](folder))) as sdist:
                sdist.extractall(folder)
            root = Path(folder, BACKEND["STEM"]).resolve()
            sources = {path for path in root.rglob("*") if path.is_file()}
            sources -= {root / name for name in
                        ("PKG-INFO", "pyproject.toml", "src/python/sqlite_snl/py.typed")}
            for base in (root, root / "src/python"):
                keys = re.findall(r'^ +"(.+)",$', (base / "pyproject.toml").read_text(), re.M)
                self.assertEqual({path.resolve() for key in keys for path in base.glob(key)},
                                 sources)


if __name__ == "__main__":
    unittest.main()
