"""The site on nginx with its stock MIME types. It needs nginx, and runs only with `-m nginx`."""

import subprocess
from pathlib import Path

import pytest

from tests.browser.board import Board
from tests.browser.lessons import run_the_lesson
from tests.support.server import free_port, is_listening
from tests.support.waiting import wait_for

CONFIG = """
daemon off; master_process off; pid nginx.pid; error_log stderr; events {{}}
http {{
  include /etc/nginx/mime.types; default_type application/octet-stream; access_log off;
  server {{ listen 127.0.0.1:{port}; root {site}; }}
}}
"""


@pytest.mark.slow
def test_a_game_and_the_lesson(site, page, tmp_path: Path):
    port = free_port()
    (tmp_path / "nginx.conf").write_text(CONFIG.format(port=port, site=site))
    with subprocess.Popen(["nginx", "-p", tmp_path, "-c", "nginx.conf"]) as nginx:
        try:
            wait_for(lambda: is_listening(port), "nginx")
            page.goto(f"http://127.0.0.1:{port}/game?short=1&seed=2")
            board = Board(page)
            board.set_up("Ada")
            board.play_to_the_end()
            run_the_lesson(page, f"http://127.0.0.1:{port}/")
        finally:
            nginx.terminate()
