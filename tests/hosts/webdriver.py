"""Firefox and WebKit, which Playwright drives only in builds of its own."""

import shutil
from pathlib import Path

from selenium import webdriver
from selenium.common import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.board import LOOK, ROWS
from tests.support.moves import highest_cross
from tests.support.waiting import PATIENCE


def firefox():
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox") or ""
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


def webkit():
    """It needs a screen: run the tests under `xvfb-run`."""
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(shutil.which("WebKitWebDriver")))


class Tab:
    def __init__(self, driver):
        self.driver = driver
        driver.set_window_size(1366, 1000)

    def until(self, condition):
        """An element may be missing, covered or replaced for a moment."""
        return WebDriverWait(self.driver, PATIENCE, 0.05, [WebDriverException]).until(
            lambda _: condition()
        )

    def find(self, selector):
        by = By.XPATH if selector.startswith("/") else By.CSS_SELECTOR
        return self.driver.find_element(by, selector)

    def click(self, selector):
        self.until(lambda: self.find(selector).click() or True)

    def wait_for_text(self, text):
        self.until(lambda: text in self.find("body").get_property("textContent"))

    def act(self, selector):
        before = self.until(self._revision)
        self.click(selector)
        self.until(lambda: self._revision() != before)

    def start_alone(self, name):
        self.until(lambda: self.find("[aria-label='Player 1']")).send_keys(name)
        self.click("[aria-label='Remove player 2']")
        self.act("//button[.='Start']")

    def play_to_the_end(self):
        while (seen := self._look())["main"] != "Play again":
            cross = highest_cross(seen["dice"], seen["free"], seen["sheet"])
            if seen["main"] != "Done" or not cross:
                self.act(".ew-hand .ew-main")
                continue
            total, places, row, _ = cross
            for place in places:
                self.click(f".ew-hand .ew-die:nth-child({place + 1})")
            self.act(f"[aria-label='{total}, {ROWS[row]} row']")

    def _look(self):
        script = f"return ({LOOK})(document.querySelector('.ew'))"
        return self.until(lambda: self.driver.execute_script(script))

    def _revision(self):
        return self.find(".ew-frame").get_dom_attribute("data-revision")
