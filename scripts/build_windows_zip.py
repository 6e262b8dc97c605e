"""Builds dist/nekan-VERSION-windows.zip, which a teacher unpacks and starts with a double click.

Run it on Linux or macOS with `micromamba` on the PATH. Python comes from conda-forge, and the
libraries from PyPI. Usage: python scripts/build_windows_zip.py [OUTPUT_FOLDER]
"""

import json
import re
import shutil
import subprocess
import sys
import tempfile
import tomllib
import zipfile
from collections.abc import Iterator
from importlib.metadata import Distribution, distributions
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
NAME = f"nekan-{PROJECT['version']}"

PYTHON = "3.11"
EXTRAS = ("scan", "lti")
START, PASSWORD, README = "네 칸 시작.cmd", "비밀번호 다시 정하기.cmd", "읽어 보세요.txt"
# The ZIP's last file, by which the launcher knows that all the others are there.
LAST = "python/unpacked.txt"

# Explorer unpacks no path over 260 characters. The rest is left for the teacher's own folders.
_LONGEST_PATH = 130
# We use one file of rapidocr's and none of its code, so none of its dependencies.
_ONLY_FOR_FILES = "rapidocr"
# Unpacking takes time for each file, and these are never used.
_UNUSED = (
    *(
        f"Lib/{name}"
        for name in ("test", "idlelib", "tkinter", "turtledemo", "ensurepip", "lib2to3")
    ),
    "DLLs/_t[ek]*.pyd",
    "Lib/site-packages/bin",
    "Lib/site-packages/cv2/data/*.xml",
    "Lib/site-packages/cv2/opencv_videoio_ffmpeg*.dll",
    "Lib/site-packages/django/contrib/admin*",
    "Lib/site-packages/django/contrib/gis",
    "Lib/site-packages/numpy/**/tests",
    *(
        f"Lib/site-packages/onnxruntime/{name}"
        for name in ("quantization", "tools", "transformers")
    ),
    "Lib/site-packages/rapidocr/models/*_det_*",
    "Lib/site-packages/**/*.pyi",
    "**/__pycache__",
)
# SQLite is in the public domain, and has a blessing in place of a licence.
_PUBLIC_DOMAIN = "blessing"
_LICENCE_NAME = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)


class Part(NamedTuple):
    """Someone's work that the ZIP holds. `texts` are its licence files, by name."""

    name: str
    version: str
    licence: str
    source: str
    texts: dict[str, Path]


def build(output: Path) -> Path:
    with tempfile.TemporaryDirectory() as scratch:
        tools, conda, folder = (Path(scratch, name) for name in ("tools", "conda", NAME))
        python, libraries = folder / "python", folder / "python/Lib/site-packages"
        _conda(tools, f"python={PYTHON}", "uv")
        _conda(conda, "--platform", "win-64", f"python={PYTHON}")
        _copy_python(conda, python)
        _install_libraries(tools, libraries)
        parts = [*_conda_parts(conda), *map(wheel_part, distributions(path=[str(libraries)]))]
        write_licences(parts, folder / "licenses")
        _prune(python)
        # The folder may be read-only, and a ZIP does not keep the times by which Python checks these.
        compiling = ("-qq", "-j0", "--invalidation-mode", "unchecked-hash", "-s", folder)
        _run(tools / "bin/python", "-m", "compileall", *compiling, python / "Lib")
        write_launchers(folder)
        return pack(folder, output / f"{NAME}-windows.zip")


def _run(*command: str | Path) -> None:
    subprocess.run(command, check=True, stdout=sys.stderr)


def _conda(prefix: Path, *wanted: str) -> None:
    channel = ("--override-channels", "--channel", "conda-forge")
    _run("micromamba", "create", "--yes", "--quiet", "--prefix", prefix, *channel, *wanted)


def _copy_python(conda: Path, python: Path) -> None:
    shutil.copytree(conda / "Lib", python / "Lib", ignore=shutil.ignore_patterns("site-packages"))
    shutil.copytree(conda / "DLLs", python / "DLLs")
    # Beside python.exe, Windows finds these with no environment to activate.
    for file in [conda / "python.exe", *conda.glob("*.dll"), *conda.glob("Library/bin/*.dll")]:
        if not file.name.startswith(("tcl", "tk")):
            shutil.copy(file, python)
    # With this file Python ignores the registry, PYTHONPATH and any other Python on the machine.
    (python / "python._pth").write_bytes(b"Lib\r\nDLLs\r\nLib\\site-packages\r\n")


def _install_libraries(tools: Path, target: Path) -> None:
    """With uv, since pip would judge a marker such as `sys_platform == "win32"` by this machine."""
    extras = (one for extra in EXTRAS for one in PROJECT["optional-dependencies"][extra])
    wanted = [*PROJECT["dependencies"], *extras]
    alone = [one for one in wanted if one.startswith(_ONLY_FOR_FILES)]
    uv = (tools / "bin/uv", "--quiet", "--no-progress")
    python = ("--python", tools / "bin/python")
    _run(*uv, "build", *python, "--wheel", "--out-dir", tools / "dist", ROOT)
    windows = ("--python-platform", "x86_64-pc-windows-msvc", "--only-binary", ":all:")
    install = (*uv, "pip", "install", *python, *windows, "--link-mode", "copy", "--target", target)
    _run(*install, *(one for one in wanted if one not in alone))
    _run(*install, "--no-deps", *alone, *(tools / "dist").glob("*.whl"))
    for place_of_build in target.glob("nekan-*.dist-info/direct_url.json"):
        place_of_build.unlink()


def _conda_parts(conda: Path) -> Iterator[Part]:
    for file in sorted(conda.glob("conda-meta/*.json")):
        record = json.loads(file.read_text("utf-8"))
        # The others are pip and its helpers, and packages that only name others.
        if any(name.endswith(".dll") for name in record["files"]):
            licences = Path(record["extracted_package_dir"], "info/licenses")
            texts = {
                p.relative_to(licences).as_posix(): p for p in licences.rglob("*") if p.is_file()
            }
            source = f"conda-forge: {record['name']}"
            yield Part(record["name"], record["version"], record["license"], source, texts)


def wheel_part(wheel: Distribution) -> Part:
    about = wheel.metadata
    texts = {
        re.sub(r"^[^/]*\.dist-info/(licenses/)?", "", file.as_posix()): Path(str(file.locate()))
        for file in wheel.files or ()
        if ".dist-info/licenses/" in file.as_posix()
        or (_LICENCE_NAME.search(file.name) and file.suffix not in (".py", ".pyi"))
    }
    classified = [
        one.rpartition(" :: ")[2]
        for one in about.get_all("Classifier", [])
        if one.startswith("License")
    ]
    stated = about.get("License-Expression") or ", ".join(classified) or about.get("License", "")
    links = [one.partition(", ")[2] for one in about.get_all("Project-URL", [])]
    source = about.get("Home-page") or next(iter(links), "")
    return Part(about["Name"], wheel.version, stated.partition("\n")[0], source, texts)


def write_licences(parts: list[Part], folder: Path) -> None:
    """One text file for each part, and a list. A part whose licence is not to be had stops the build."""
    folder.mkdir(parents=True)
    listed = []
    for part in sorted(parts, key=lambda part: part.name.lower()):
        texts = part.texts or _standard_text(part, parts)
        listed.append(f"{part.name} {part.version}\n    {part.licence}\n    {part.source}".rstrip())
        bodies = (
            f"==== {name}\n\n{path.read_text('utf-8', 'replace')}" for name, path in texts.items()
        )
        _write_text(folder / f"{part.name}.txt", "\n\n".join([listed[-1], *bodies]))
    _write_text(folder / "_index.txt", "\n".join(listed))


def _standard_text(part: Part, parts: list[Part]) -> dict[str, Path]:
    """For a wheel that only names the Apache licence, whose text is the same for everyone."""
    if part.licence == _PUBLIC_DOMAIN:
        return {}
    if part.licence.startswith("Apache"):
        for path in (path for other in parts for path in other.texts.values()):
            text = path.read_text("utf-8", "replace")
            if text.split()[:4] == ["Apache", "License", "Version", "2.0,"] and "[yyyy]" in text:
                return {"Apache-2.0": path}
    raise SystemExit(
        f"{part.name} {part.version} comes with no text of its licence ({part.licence})."
    )


def _prune(python: Path) -> None:
    languages = python.glob("Lib/site-packages/django/**/locale/*/")
    others = [one for one in languages if one.name not in ("ko", "en") and one.is_dir()]
    for path in [*others, *(path for pattern in _UNUSED for path in python.glob(pattern))]:
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink(missing_ok=True)


def write_launchers(folder: Path) -> None:
    """cmd reads a batch file in the console's code page, which `start.cmd` sets to 949."""
    sources = ROOT / "scripts/windows"
    start, command, readme = (
        (sources / name).read_text("utf-8") for name in ("start.cmd", "nekan.cmd", "readme.txt")
    )
    _write_text(folder / START, start.format(options=""), "cp949")
    _write_text(folder / PASSWORD, start.format(options="--password"), "cp949")
    _write_text(folder / "bin/nekan.cmd", command, "ascii")
    _write_text(folder / README, readme.format(version=PROJECT["version"]))
    _write_text(folder / LAST, NAME)


def _write_text(path: Path, text: str, encoding: str = "utf-8-sig") -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding, newline="\r\n")


def pack(folder: Path, target: Path) -> Path:
    names = [path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()]
    if len(longest := max(names, key=len)) > _LONGEST_PATH:
        raise SystemExit(f"Too long a path to unpack on Windows: {longest}")
    target.parent.mkdir(parents=True, exist_ok=True)
    # Explorer unpacks into a folder named for the ZIP, so the files need none of their own.
    with zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for name in sorted(names, key=lambda name: (name == LAST, name)):
            archive.write(folder / name, name)
    return target


if __name__ == "__main__":
    if not shutil.which("micromamba"):
        raise SystemExit("micromamba is not on the PATH. It fetches Python for Windows.")
    print(build(Path(sys.argv[1]) if sys.argv[1:] else ROOT / "dist"))
