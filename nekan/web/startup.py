"""Creating the data folder, the secret key and the database, or upgrading them."""

import secrets
from pathlib import Path

import django
from django.conf import settings
from django.core.management import call_command
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor
from filelock import FileLock

from nekan.classroom.home.atomic_files import write_whole
from nekan.model.errors import InputError
from nekan.web.site import Site, this_site


def data_folder(data: Path) -> Path:
    data.mkdir(mode=0o700, parents=True, exist_ok=True)
    return data.resolve()


def prepare(site: Site) -> None:
    """Several processes may start at once, so this holds a lock on the data folder."""
    # Django reads its settings once, and would go on using the first site's database.
    if settings.configured and this_site() != site:
        raise InputError(
            "이 파이썬에서는 이미 다른 설정으로 서버를 켰습니다.", "파이썬을 다시 시작한 뒤 켜세요."
        )
    data = data_folder(Path(site.data))
    with FileLock(data / ".startup.lock"):
        if not site.secret_file.exists():
            write_whole(site.secret_file, secrets.token_urlsafe(50).encode(), durable=True)
            site.secret_file.chmod(0o600)
        site.announce()
        django.setup()
        migrate()


def migrate() -> None:
    try:
        executor = MigrationExecutor(connection)
        loader = executor.loader
        unknown = set(loader.applied_migrations) - set(loader.disk_migrations)
        if any(app == "web" for app, _ in unknown):
            raise InputError(
                "더 새로운 버전의 nekan이 만든 데이터베이스입니다.", "nekan을 업데이트한 뒤 여세요."
            )
        if executor.migration_plan(loader.graph.leaf_nodes()):
            call_command("migrate", verbosity=0)
    except DatabaseError as error:
        raise InputError(
            f"데이터베이스를 열 수 없습니다 ({str(error).partition(chr(10))[0]}).",
            "DATABASE_URL을 썼다면 그 주소와 서버를 확인하세요. 파일이 손상되었다면 백업에서 되살리세요.",
        ) from None
