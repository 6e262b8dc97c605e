"""Which database: a SQLite file in the data folder, or PostgreSQL by `DATABASE_URL`."""

from pathlib import Path
from typing import Any

from nekan.model.errors import InputError

_FORM = "postgresql://사용자:비밀번호@호스트/데이터베이스 꼴로 적거나, SQLite를 쓰려면 지우세요."


def database_settings(url: str, data: Path) -> dict[str, Any]:
    return {"CONN_MAX_AGE": None, **(_postgresql(url) if url else _sqlite(data))}


def _sqlite(data: Path) -> dict[str, Any]:
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": data / "nekan.sqlite3",
        "OPTIONS": {
            # A deferred transaction that goes on to write fails at once instead of waiting.
            "transaction_mode": "IMMEDIATE",
            "timeout": 60,
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA secure_delete=ON",
        },
    }


def _postgresql(url: str) -> dict[str, Any]:
    if not url.startswith(("postgres://", "postgresql://")):
        raise InputError("DATABASE_URL이 PostgreSQL 주소가 아닙니다.", _FORM)
    try:
        from psycopg import ProgrammingError
        from psycopg.conninfo import conninfo_to_dict
    except ImportError:
        fix = 'pip install "nekan[postgres]"로 설치하세요.'
        raise InputError("PostgreSQL에 연결하는 데 필요한 패키지가 없습니다.", fix) from None
    try:
        options = conninfo_to_dict(url)
    except ProgrammingError:
        raise InputError("DATABASE_URL을 읽을 수 없습니다.", _FORM) from None
    if "dbname" not in options:
        raise InputError("DATABASE_URL에 데이터베이스 이름이 없습니다.", _FORM)
    return {
        "ENGINE": "django.db.backends.postgresql",
        "NAME": options.pop("dbname"),
        "OPTIONS": {"connect_timeout": 10, **options},
        "CONN_HEALTH_CHECKS": True,
    }
