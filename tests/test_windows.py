"""What Windows needs that any system can check: the ZIP's own files, and commands to paste."""

import ast
import re
import shutil
import subprocess
import sys
import zipfile
from importlib.metadata import distribution
from pathlib import Path

import pytest

from nekan.cli import main
from nekan.cli.terminal import quoted_for
from scripts import build_windows_zip as building

ROOT = Path(__file__).parents[1]
PATHS = [
    "output/basic",
    "2학년 3반",
    "수행평가(1차)",
    "R&D;a,b=c",
    "100%",
    "$HOME`id`",
    "선생님's 반!",
    "@1~^*",
]
ECHO = "import sys; sys.stdout.buffer.write(repr(sys.argv[1:]).encode())"


@pytest.mark.parametrize("path", PATHS)
def test_a_suggested_path_is_one_word_in_this_system_s_shell(path, tmp_path):
    shell = "cmd" if sys.platform == "win32" else "posix"
    (tmp_path / "echo.py").write_text(ECHO)
    python, word = quoted_for(shell, sys.executable), quoted_for(shell, path)
    done = subprocess.run(f"{python} echo.py {word}", shell=True, cwd=tmp_path, capture_output=True)
    assert done.stdout.decode() == repr([path])


@pytest.mark.parametrize(
    ("shell", "path", "word"),
    [
        ("cmd", r"C:\자료\2-3반", r"C:\자료\2-3반"),
        ("cmd", r"자료\R&D", r'"자료\R&D"'),
        ("powershell", "수행평가(1차)", '"수행평가(1차)"'),
        ("powershell", "$반 “가”", '"`$반 `“가`”"'),
        ("posix", r"C:\자료", r"'C:\자료'"),
        ("posix", "-반", "./-반"),
    ],
)
def test_paths_are_quoted_by_each_shell_s_rules(shell, path, word):
    assert quoted_for(shell, path) == word


def test_no_module_imports_at_its_top_what_windows_lacks():
    lacking = {"resource", "fcntl", "pwd", "grp", "pty", "termios"}
    files = [path for folder in ("nekan", "tests") for path in (ROOT / folder).rglob("*.py")]
    naming = [
        path
        for path in files
        if any(f"import {name}" in path.read_text("utf-8") for name in lacking)
    ]
    assert naming
    for path in naming:
        top = ast.parse(path.read_text("utf-8")).body
        names = {one.name for node in top if isinstance(node, ast.Import) for one in node.names}
        assert not names & lacking, path


@pytest.mark.skipif(not shutil.which("git"), reason="needs git")
def test_a_clone_on_windows_keeps_the_line_ends(tmp_path):
    shutil.copy(ROOT / ".gitattributes", tmp_path)
    shutil.copy(ROOT / "scripts/setup", tmp_path)
    git = ["git", "-c", "core.autocrlf=true", "-c", "core.safecrlf=false"]
    for command in ("init -q", "add .", "checkout-index --all --prefix=clone/"):
        subprocess.run([*git, *command.split()], cwd=tmp_path, check=True)
    assert b"\r" not in (tmp_path / "clone/setup").read_bytes()


def test_the_zip_s_launchers_are_as_cmd_reads_them_and_its_mark_comes_last(tmp_path):
    building.write_launchers(tmp_path / "folder")
    with zipfile.ZipFile(building.pack(tmp_path / "folder", tmp_path / "made.zip")) as archive:
        assert archive.namelist()[-1] == building.LAST
        start, password = (
            archive.read(name).decode("cp949") for name in (building.START, building.PASSWORD)
        )
    assert start.count("\n") == start.count("\r\n") and "압축을 풀어야" in start
    assert building.LAST.replace("/", "\\") in start
    assert "-m nekan.cli.launcher --password\r\n" in password and "--password" not in start


def test_a_path_that_explorer_could_not_unpack_stops_the_build(tmp_path):
    (tmp_path / ("x" * 131)).touch()
    with pytest.raises(SystemExit, match="Too long"):
        building.pack(tmp_path, tmp_path / "made.zip")


def test_every_part_of_the_zip_has_its_licence_or_the_build_stops(tmp_path):
    jinja = building.wheel_part(distribution("jinja2"))
    building.write_licences([jinja], tmp_path / "licenses")
    text = (tmp_path / "licenses" / f"{jinja.name}.txt").read_text("utf-8-sig")
    assert "Redistribution and use in source and binary forms" in text
    with pytest.raises(SystemExit, match="no text of its licence"):
        building.write_licences([jinja._replace(texts={})], tmp_path / "other")


def test_the_advice_after_generating_names_only_folders_that_are_there(tmp_path, capsys):
    folder = tmp_path / "1반"
    assert main(["generate", "basic", "--count", "1", "--format", "html", "-o", str(folder)]) == 0
    named = re.search("학생에게는 (.+) 안의 파일만", capsys.readouterr().out)[1].split("와 ")
    assert [name for name in named if not (folder / name).is_dir()] == []
