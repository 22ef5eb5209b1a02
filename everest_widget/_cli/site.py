"""`everest-widget site`: a static site, where Python runs in each pupil's browser."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from .._web.errors import CommandError, writing_to
from .._web.site.folder import check_folder, publish
from .installed import examples, require


def site(folder: Path, pyodide: Path | None) -> None:
    if sys.version_info < (3, 11):
        raise CommandError("JupyterLite needs Python 3.11 or later. Run this with a newer Python.")
    require("site", "jupyterlite_pyodide_kernel", "jupyter_server", "openpyxl")
    from .._web.site.build import build
    from .._web.site.pyodide import files_to_bundle

    bundled = files_to_bundle(pyodide) if pyodide else []
    # Safari deletes a site's files after seven days without a visit, so no class is kept there.
    lessons = [each for each in examples() if b"ClassWidget(" not in each.read_bytes()]
    check_folder(folder)
    print("Building the site...", flush=True)
    with TemporaryDirectory() as name:
        scratch = Path(name).resolve()
        with writing_to(scratch, advice="Make room there, or set TMPDIR to another folder."):
            built = build(scratch, bundled, lessons)
        publish(built, folder)
    print(f"The site is in {folder}. Copy all of it to any web host.")
    print(f'To try it here: python -m http.server --bind 127.0.0.1 --directory "{folder}"')
