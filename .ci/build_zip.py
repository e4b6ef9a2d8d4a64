"""Builds the folder to double-click, for this system: `uv run --no-dev --group zip .ci/build_zip.py`."""

import platform
import re
import shutil
import stat
import subprocess
import sys
import sysconfig
import tempfile
import zipfile
from collections.abc import Iterator
from importlib.metadata import Distribution, distribution
from pathlib import Path

import PyInstaller.__main__
from packaging.requirements import Requirement

ROOT = Path(__file__).resolve().parent.parent
NAME = "Table companion"
LANGUAGES = {each.name for each in (ROOT / "companion/games/barbarossa/words/languages").iterdir()}
# The libraries can use these, and the companion never does.
UNUSED = (
    *("tkinter", "readline", "curses", "unittest", "pydoc", "setuptools", "pytest", "hypothesis", "mypy"),
    *("PIL._avif", "PIL._imagingft", "PIL._imagingtk", "greenlet", "numpy", "pygments", "yaml"),
)


def freeze(work: Path) -> Path:
    package = ROOT / "companion"
    data = {ROOT / name: f"companion/{name}" for name in ("templates", "static")}
    for file in package.rglob("*"):
        # Alembic reads its migrations as files.
        if file.suffix in (".toml", ".json", ".mo") or (file.suffix == ".py" and "migrations" in file.parts):
            data[file] = str(file.parent.relative_to(ROOT))
    PyInstaller.__main__.run(
        [
            str(ROOT / ".ci/frozen_entry.py"),
            *("--name", NAME, "--paths", str(ROOT), "--log-level", "WARN", "--noupx"),
            *("--distpath", str(work), "--workpath", str(work / "build"), "--specpath", str(work)),
            *(f"--add-data={source}:{target}" for source, target in data.items()),
            *(f"--exclude-module={each}" for each in UNUSED),
            *("--collect-data", "simplemma", "--hidden-import", "logging.config"),
            *("--copy-metadata", "table-companion"),
        ]
    )
    return work / NAME


def drop_what_is_not_needed(inside: Path) -> None:
    for file in (*inside.glob("babel/locale-data/*.dat"), *inside.glob("simplemma/**/*.plzma")):
        if file.stem.partition("_")[0] not in (*LANGUAGES, "root"):
            file.unlink()
    for file in inside.glob("*.dist-info/direct_url.json"):  # it names a folder of the one who builds
        file.unlink()
    if sys.platform == "linux":  # PyInstaller's own --strip can damage the libraries that wheels bring along
        subprocess.run(["strip", *inside.glob("libpython*"), *inside.glob("sqlalchemy/**/*.so")], check=True)


def libraries(name: str = "table-companion") -> Iterator[Distribution]:
    for requirement in map(Requirement, distribution(name).requires or ()):
        if not requirement.marker or requirement.marker.evaluate({"extra": ""}):
            yield distribution(requirement.name)
            yield from libraries(requirement.name)


def add_licences(folder: Path) -> None:
    """PyInstaller's own is among them, since its launcher is the program's first part."""
    for each in {each.name: each for each in (*libraries(), distribution("pyinstaller"))}.values():
        own = folder / f"{each.name} {each.version}"
        own.mkdir(parents=True)
        (own / "METADATA.txt").write_text(each.read_text("METADATA") or "", "utf-8")
        for file in each.files or ():
            if file.name.upper().startswith(("LICEN", "COPYING", "NOTICE", "AUTHORS")):
                shutil.copy(str(file.locate()), own / "_".join(file.parts[1:]))
    pythons = (*Path(sysconfig.get_path("stdlib")).glob("LICENSE*"), *Path(sys.base_prefix).glob("LICENSE*"))
    shutil.copy(pythons[0], folder / "Python.txt")
    shutil.copy(ROOT / "static/vendor/htmx.LICENSE", folder / "htmx.txt")
    shutil.copy(ROOT / ".ci/licences.txt", folder / "README.txt")


def pack(folder: Path, target: Path) -> None:
    """`shutil.make_archive` would store a large library once more for each link to it."""
    with zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED, compresslevel=9) as archive:
        for file in sorted(folder.rglob("*")):
            name = file.relative_to(folder.parent).as_posix()
            if file.is_symlink():
                link = zipfile.ZipInfo(name)
                link.external_attr = (stat.S_IFLNK | 0o777) << 16
                archive.writestr(link, str(file.readlink()))
            else:
                archive.write(file, name)


def main() -> None:
    system = platform.system().lower().replace("darwin", "macos")
    target = ROOT / "dist" / f"table-companion-{system}-{platform.machine().lower()}.zip"
    target.parent.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as work:
        folder = freeze(Path(work))
        drop_what_is_not_needed(folder / "_internal")
        add_licences(folder / "Licences")
        steps = (ROOT / "docs/first-time.md").read_text("utf-8").partition("## Building")[0]
        (folder / "Read me.txt").write_text(re.sub(r"!\[.*\n\n|\*\*", "", steps), "utf-8")
        pack(folder, target)
    print(f"{target}: {target.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
