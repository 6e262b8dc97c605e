"""The files that a spec names. A spec may be a stranger's, so they must lie inside its folder."""

import base64
from pathlib import Path

from nekan.generator.spec.yaml_reader import YamlFile
from nekan.model.text.encodings import decode

MAX_BYTES = 1_000_000
MAX_TEMPLATES = 50

_IMAGE_TYPES = {b"\x89PNG\r\n\x1a\n": "image/png", b"\xff\xd8\xff": "image/jpeg"}


def read_logo(name: str, folder: Path | None, document: YamlFile) -> str:
    """The logo as a data URI."""
    data = _read(_inside(name, folder, document, "logo"), document, "logo")
    for signature, media_type in _IMAGE_TYPES.items():
        if data.startswith(signature):
            return f"data:{media_type};base64,{base64.b64encode(data).decode()}"
    raise document.error(("logo",), "logo: 그림 파일이 아닙니다.", "PNG나 JPEG 파일을 쓰세요.")


def read_templates(
    name: str, folder: Path | None, document: YamlFile
) -> tuple[tuple[str, str], ...]:
    root = _inside(name, folder, document, "templates")
    paths = sorted(path for path in root.glob("*") if path.suffix in (".html", ".css"))
    if not 0 < len(paths) <= MAX_TEMPLATES:
        fix = f".html이나 .css 파일이 1개에서 {MAX_TEMPLATES}개까지 든 폴더를 적으세요."
        raise document.error(("templates",), f"templates: 쓸 수 없는 폴더입니다: '{name}'", fix)
    found = []
    for path in paths:
        data = _read(_inside(str(path), folder, document, "templates"), document, "templates")
        found.append((path.name, decode(data, str(path)).text))
    return tuple(found)


def _inside(name: str, folder: Path | None, document: YamlFile, key: str) -> Path:
    if folder is None:
        raise document.error(
            (key,), f"{key}: 여기서는 파일을 가리킬 수 없습니다.", "이 줄을 지우세요."
        )
    root = folder.resolve()
    try:
        # Checked before resolving too: on Windows, resolving a network path already connects to it.
        if (root / name).is_relative_to(root) and (root / name).resolve().is_relative_to(root):
            return (root / name).resolve()
    except (OSError, ValueError, RuntimeError):
        pass
    cause = f"{key}: 명세가 있는 폴더 밖의 파일은 쓸 수 없습니다: '{name}'"
    raise document.error((key,), cause, "파일을 명세와 같은 폴더로 옮기세요.")


def _read(path: Path, document: YamlFile, key: str) -> bytes:
    try:
        if path.is_file() and path.stat().st_size <= MAX_BYTES:
            return path.read_bytes()
    except OSError:
        pass
    fix = f"파일이 있는지, {MAX_BYTES // 10**6} MB 이하인지 확인하세요."
    raise document.error((key,), f"{key}: 파일을 읽을 수 없습니다: '{path.name}'", fix)
