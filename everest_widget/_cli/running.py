"""Waiting while a command's server runs on its own thread."""

import signal
import time
import webbrowser
from threading import Thread


def run_until_stopped(link_to_open: str | None) -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        print("Press Ctrl+C to stop.", flush=True)
        if link_to_open:
            Thread(target=webbrowser.open, args=[link_to_open], daemon=True).start()
        while True:
            time.sleep(0.5)
    except KeyboardInterrupt:
        signal.signal(signal.SIGINT, signal.SIG_DFL)  # A second Ctrl+C needs no traceback.
        print("Stopping...")
