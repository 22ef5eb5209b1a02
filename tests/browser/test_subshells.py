"""With comms over subshells, JupyterLab delivers clicks on another thread while a cell runs."""

import json

from playwright.sync_api import expect

from tests.browser.board import Board
from tests.browser.jupyter import jupyter
from tests.support.waiting import wait_for

BUSY_CELL = """
open("busy", "w").close()
while not os.path.exists("go"):
    w.game.save("game.json")
    time.sleep(0.01)
"""


def test_a_game_is_played_while_a_cell_keeps_saving_it(browser, tmp_path):
    settings = tmp_path / ".jupyter_config_dir/lab/user-settings/@jupyterlab/apputils-extension"
    settings.mkdir(parents=True)
    subshells = json.dumps({"commsOverSubshells": "perCommTarget"})
    (settings / "kernels-settings.jupyterlab-settings").write_text(subshells)
    with jupyter(tmp_path) as lab, lab.notebook(browser) as notebook:
        notebook.show(
            "import os, threading, time\nfrom everest_widget import EverestWidget, Sheet\n"
            "w = EverestWidget(['Ada'], seed=2, sheet=Sheet(rows=1))\n"
            "threads = []\nw.on_msg(lambda *_: threads.append(threading.current_thread().name))\nw"
        )
        board = Board(notebook.page)

        def is_on_a_subshell():
            board.act("Roll the dice")
            board.act("Undo")
            return notebook.ask("threads[-1]") != "MainThread"

        wait_for(is_on_a_subshell, "JupyterLab to start a subshell")
        notebook.start(BUSY_CELL)
        wait_for((tmp_path / "busy").exists, "the kernel to be busy")
        board.play_to_the_end()
        (tmp_path / "go").touch()
        expect(board.spoken).to_contain_text("Ada won!")
        assert notebook.ask("w.winners") == ("Ada",)
