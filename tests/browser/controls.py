"""What a user does with files, and what axe finds wrong on a page."""

from pathlib import Path
from typing import Any

from playwright.sync_api import Locator

_AXE = Path(__file__).parents[2] / "js/node_modules/axe-core/axe.min.js"
_VIOLATIONS = """async (el) => {
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  const { violations } = await axe.run(el, { runOnly: tags });
  return violations.flatMap((v) => v.nodes.map((node) => `${node.html} ${node.failureSummary}`));
}"""


def violations(part: Locator) -> list[str]:
    if not part.page.evaluate("'axe' in window"):
        part.page.evaluate(_AXE.read_text(encoding="utf-8"))
    return list(part.evaluate(_VIOLATIONS))


def upload(control: Locator, files: Any) -> None:
    with control.page.expect_file_chooser() as chooser:
        control.click()
    chooser.value.set_files(files)


def download(control: Locator, folder: Path) -> Path:
    with control.page.expect_download() as started:
        control.click()
    started.value.save_as(path := folder / started.value.suggested_filename)
    return path
