"""Puts the site together."""

import base64
import hashlib
import html
import json
import re
import shutil
import tomllib
from pathlib import Path
from string import Template

from tableside.limits import Refusal
from tableside.site import art, bytecode
from tableside.site.first_paint import frames
from tableside.site.pins import IDIOMORPH, PYODIDE, PYSCRIPT
from tableside.site.places import SOURCES, Files, cached, digest, forget_old, write_files

_PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")


def _source(name: str) -> str:
    return (SOURCES / name).read_text(encoding="utf-8")


def _runtime(pyodide: Files) -> Files:
    pyscript = PYSCRIPT.unpacked()
    # With every plugin off, PyScript loads only these.
    chunks = {
        name[5:]: content
        for name, content in pyscript.items()
        if re.fullmatch(r"dist/(core|core-.+|error-.+)\.js", name)
    }
    idiomorph = IDIOMORPH.unpacked()["dist/idiomorph.min.js"] + b"\nexport { Idiomorph };\n"
    return {
        **{name: pyodide[name] for name in _PYODIDE_FILES},
        **chunks,
        "idiomorph.js": idiomorph,
        "pyscript-licence.txt": pyscript["LICENSE"],
    }


def _app(sources: dict[str, str], faces_folder: str) -> Files:
    assets = SOURCES / "assets"
    files = {
        path.name: path.read_bytes()
        for path in [*assets.glob("js/*.js"), *assets.glob("icons/*"), SOURCES / "py/main.py"]
    }
    del files["sw.js"]
    # One request, in place of the list of imports.
    styles = re.sub(
        r'@import "(.+)";', lambda found: _source(f"assets/css/{found[1]}"), _source("assets/css/styles.css")
    )
    styles = styles.replace("url(faces/", f"url(../{faces_folder}/")
    return {**files, "styles.css": styles.encode(), "app.zip": bytecode.compiled(sources)}


def site_files(sources: dict[str, str] | None = None) -> tuple[str, Files]:
    """The release's id and its files.

    Each group has its own folder, so a change to one leaves the rest cached.
    """
    pyodide, libraries = PYODIDE.unpacked(), bytecode.libraries()
    sources, faces = sources or bytecode.shipped_sources(), art.faces()
    groups = (
        _runtime(pyodide),
        {"library.zip": (libraries / "library.zip").read_bytes()},
        {"extras.zip": (libraries / "extras.zip").read_bytes(), **bytecode.wheels()},
        faces,
        {"pictures.svg": art.pictures(sources.values())},
        _app(sources, digest(faces)),
    )
    files = {
        f"static/{folder}/{name}": content
        for group in groups
        for folder in [digest(group)]
        for name, content in group.items()
    }
    paths = {path.rpartition("/")[2]: path for path in sorted(files)}

    def linked(text: str) -> str:
        return re.sub(r"\b(?:assets/\w+|py)/([\w.-]+\.\w+)", lambda found: paths[found[1]], text)

    page, worker = linked(_source("index.html")), _source("assets/js/sw.js")
    files["manifest.webmanifest"] = linked(_source("assets/manifest.webmanifest")).encode()
    parts = {
        **frames(),
        "drawings": _source("assets/drawings.svg"),
        "config": html.escape(json.dumps(tomllib.loads(linked(_source("pyscript.toml"))))),
    }
    # The page is cached with its headers, so a change to them is a new release too.
    release = digest(
        {**files, "rest": (page + worker + _source("netlify.toml") + json.dumps(parts)).encode()}
    )
    described = {
        "id": release,
        "pyodide": PYODIDE.version,
        "lock": json.loads(pyodide["pyodide-lock.json"])["info"],
        # A wheel is known by its package's name.
        "files": {
            name.split("-")[0] if name.endswith(".whl") else name: {"path": path, "size": len(files[path])}
            for name, path in paths.items()
        },
    }
    hashes = {
        path: f"sha256-{base64.b64encode(hashlib.sha256(files[path]).digest()).decode()}"
        for path in sorted(files)
    }
    files["index.html"] = (
        Template(page).substitute(parts, release=html.escape(json.dumps(described))).encode()
    )
    files["sw.js"] = f"const LATEST = {json.dumps({'id': release, 'files': hashes})};\n{worker}".encode()
    return release, files


def build_site(out: Path) -> str:
    """Writes the site, over an earlier build but nothing else, and returns the release's id."""
    if out.exists() and (
        not out.is_dir()
        or (any(out.glob("[!.]*")) and not ((out / "sw.js").exists() and (out / "static").is_dir()))
    ):
        raise Refusal(f"{out} holds something other than a built site. Choose an empty or new folder.")
    release, files = site_files()
    try:
        for folder in out.glob("static/" + "[0-9a-f]" * 12):
            shutil.rmtree(folder)
        write_files(out, files)
    except OSError as fault:
        raise Refusal(f"Cannot write {out}: {fault.strerror}.") from None
    return release


def built_site() -> Path:
    """An up-to-date build, kept in the cache."""
    release, files = site_files()
    forget_old("site-")
    return cached(f"site-{release}", lambda folder: write_files(folder, files))
