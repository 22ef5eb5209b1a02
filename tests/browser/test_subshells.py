"""With comms over subshells, JupyterLab delivers clicks on another thread while a cell runs."""

import json

from playwright.sync_api import expect

from tests.browser.board import Board
from tests.browser.jupyter import jupyter, wait_until

BUSY_CELL = """
open("busy", "w").close()
while not os.path.exists("go"):
    w.hints = "ask" if w.hints == "all" else "all"
    time.sleep(0.002)
"""


def test_no_click_is_lost_while_a_cell_changes_the_widget(browser, tmp_path):
    settings = tmp_path / ".jupyter_config_dir/lab/user-settings/@jupyterlab/apputils-extension"
    settings.mkdir(parents=True)
    subshells = json.dumps({"commsOverSubshells": "perCommTarget"})
    (settings / "kernels-settings.jupyterlab-settings").write_text(subshells)
    with jupyter(tmp_path) as lab, lab.notebook(browser) as notebook:
        notebook.show(
            "import os, time\nfrom everest_widget import EverestWidget, Sheet\n"
            "w = EverestWidget(['Ada'], seed=2, sheet=Sheet(rows=1))\nw"
        )
        board = Board(notebook.page)
        notebook.start(BUSY_CELL)
        wait_until((tmp_path / "busy").exists, "the kernel to be busy")
        board.play_to_the_end()
        (tmp_path / "go").touch()
        expect(board.spoken).to_contain_text("Ada won!")
        assert notebook.ask("w.winners") == ("Ada",)
