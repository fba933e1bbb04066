"""Where the site's sources are, and where downloads and builds are kept."""

import hashlib
import os
import shutil
import tempfile
from collections.abc import Callable, Mapping
from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[1]
_COPIED = PACKAGE / "site" / "sources"  # A wheel carries the top-level files here.
SOURCES = _COPIED if _COPIED.is_dir() else PACKAGE.parents[1]

_SUM = ".sum"

Files = dict[str, bytes]


def digest(files: Mapping[str, bytes]) -> str:
    summed = hashlib.sha256()
    for name in sorted(files):
        summed.update(name.encode() + hashlib.sha256(files[name]).digest())
    return summed.hexdigest()[:12]


def cache() -> Path:
    usual = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "tableside"
    folder = Path(os.environ.get("TABLESIDE_CACHE") or usual).resolve()
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def _sum_of(folder: Path) -> bytes:
    paths = (path for path in folder.rglob("*") if path.is_file() and path.name != _SUM)
    return digest({path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}).encode()


def cached(name: str, make: Callable[[Path], object]) -> Path:
    """A folder that `make` fills once. It appears whole or not at all, and is made again if it is spoilt."""
    folder = cache() / name
    if not ((folder / _SUM).is_file() and (folder / _SUM).read_bytes() == _sum_of(folder)):
        shutil.rmtree(folder, ignore_errors=True)
        with tempfile.TemporaryDirectory(dir=cache()) as scratch:
            made = Path(scratch, name)
            made.mkdir()
            make(made)
            (made / _SUM).write_bytes(_sum_of(made))
            try:
                made.rename(folder)
            except OSError:
                if not folder.is_dir():  # Otherwise another build got there first.
                    raise
    return folder


def forget_old(prefix: str, keep: int = 8) -> None:
    for folder in sorted(cache().glob(f"{prefix}*"), key=os.path.getmtime)[:-keep]:
        shutil.rmtree(folder, ignore_errors=True)


def write_files(folder: Path, files: Mapping[str, bytes]) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
