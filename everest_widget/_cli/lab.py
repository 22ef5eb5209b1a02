"""`everest-widget lab`: the example notebooks, in JupyterLab."""

from collections.abc import Collection, Sequence
from pathlib import Path
from tempfile import TemporaryFile

from .._web.errors import CommandError, writing_to
from .installed import examples, require, use_this_python

DEFAULT_FOLDER = "everest-notebooks"


def lab(arguments: Sequence[str]) -> None:
    require("lab", "jupyterlab")
    use_this_python()
    from jupyterlab.labapp import LabApp

    folder, options = split_arguments(arguments, LabApp.flags)
    copy_examples(folder)
    first = next(path.name for path in examples() if path.suffix == ".ipynb")
    print(f"Your notebooks are in {folder}", flush=True)
    LabApp.launch_instance(  # type: ignore[no-untyped-call]
        [f"--ServerApp.root_dir={folder}", f"--LabApp.default_url=/lab/tree/{first}", *options]
    )


def split_arguments(arguments: Sequence[str], flags: Collection[str]) -> tuple[Path, list[str]]:
    """The folder, and the options for Jupyter, whose `flags` are the ones that take no value."""
    folders, options = [], []
    value_is_due = False
    for word in arguments:
        is_option = word.startswith("-")
        if is_option or value_is_due:
            options.append(word)
        else:
            folders.append(word)
        value_is_due = is_option and "=" not in word and word.lstrip("-") not in flags
    if len(folders) > 1:
        raise CommandError(
            f"Give one folder, not {len(folders)}. Put quotes around a name that has spaces."
        )
    return Path(folders[0] if folders else DEFAULT_FOLDER).absolute(), options


def copy_examples(folder: Path) -> None:
    """Copy the examples that `folder` lacks. One that is there may hold a child's work."""
    with writing_to(folder):
        folder.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=folder).close()  # Even with nothing to copy, Jupyter must save there.
        for example in examples():
            try:
                with (folder / example.name).open("xb") as copy:
                    copy.write(example.read_bytes())
            except FileExistsError:
                continue
