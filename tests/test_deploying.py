"""The manual's own settings for proxies and the pooler, in the real programs."""

import os
import re
import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import psycopg
import pytest

from tests.support import tools
from tests.support.client import Player
from tests.support.operating import eventually, fetch
from tests.support.rooms import Room, until
from tests.support.server import ServerProcess, serving

MANUAL = (Path(__file__).parents[1] / "docs" / "deploying.md").read_text(encoding="utf-8")


def block(opening):
    return re.search(rf"```{opening}\n(.*?)```", MANUAL, flags=re.DOTALL)[1]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@contextmanager
def running(command, port, folder, **options):
    def is_listening():
        assert process.poll() is None, (folder / "output.log").read_text()
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
            return True

    with (folder / "output.log").open("w") as log:
        process = subprocess.Popen(command, stdout=log, stderr=log, cwd=folder, **options)
    try:
        eventually(is_listening)
        yield
    finally:
        process.terminate()
        process.wait()


def caddy(folder, port, upstream):
    text = block("caddyfile").replace("127.0.0.1:8000", upstream)
    text = text.replace("cards.example.org {", f"http://127.0.0.1:{port} {{\n\tbind 127.0.0.1")
    text = "{\n\tadmin off\n" + (text[2:] if text.startswith("{") else "}\n" + text)
    (folder / "Caddyfile").write_text(text)
    return running([tools.require("Caddy"), "run"], port, folder, env={"HOME": str(folder)})


def nginx(folder, port, upstream):
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    (folder / "nginx.conf").write_text(f"""
        daemon off; master_process off; pid nginx.pid; error_log error.log;
        events {{}}
        http {{
            access_log access.log;
            {" ".join(f"{kind}_temp_path temporary;" for kind in kinds)}
            server {{
                listen 127.0.0.1:{port};
                {block("nginx").replace("127.0.0.1:8000", upstream)}
            }}
        }}
    """)
    command = [tools.require("nginx"), "-p", folder, "-c", "nginx.conf", "-e", "error.log"]
    return running(command, port, folder)


@pytest.mark.parametrize("proxy", [caddy, nginx])
def test_a_proxy_carries_play_and_logs_no_invitation_in_a_restart(proxy, sqlite_url, tmp_path):
    port = free_port()
    url = f"http://127.0.0.1:{port}"
    with ExitStack() as proxying, ExitStack() as watching:
        with serving(sqlite_url) as upstream:
            proxying.enter_context(proxy(tmp_path, port, upstream.removeprefix("http://")))
            ann = watching.enter_context(Player(url))
            room = Room.opened_by(ann)
            page = {"Referer": f"{url}/invite/{room.id}"}
            until(watching.enter_context(room.events(headers=page)), bool)
        for address in (page["Referer"], f"{url}/api/v1{room.path}", f"{url}/api/v1/me"):
            assert fetch(address, headers=page).status_code == 502
    logs = "".join(path.read_text() for path in tmp_path.glob("*.log"))
    assert room.id not in logs
    assert ann.token not in logs


def test_the_pooler_has_room_for_two_busy_workers_and_a_command(postgres):
    port, name = free_port(), postgres.new_database().rpartition("/")[2]
    url = f"postgresql://puntobanco@127.0.0.1:{port}/{name}"

    def play(_):
        with Player(server.url) as player:
            player.rotate().raise_for_status()
            for _ in range(3):
                player.deal({"banker": 100}).raise_for_status()
                player.balance()

    with TemporaryDirectory() as home:
        folder = Path(home)
        folder.chmod(0o755)
        (folder / "pgbouncer.ini").write_text(
            f"[databases]\n* = host=127.0.0.1 port={postgres.port} user=puntobanco\n"
            + block(r"ini(?=\n\[pgbouncer)")
            + f"listen_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\nauth_type = any\n"
        )
        user = "nobody" if os.geteuid() == 0 else None  # it refuses to run as root
        with (
            running([tools.require("PgBouncer"), "pgbouncer.ini"], port, folder, user=user),
            psycopg.connect(url) as command,
            ServerProcess(url, "--workers", "2") as server,
            ThreadPoolExecutor(48) as threads,
        ):
            command.execute("SELECT 1")
            list(threads.map(play, range(48)))
