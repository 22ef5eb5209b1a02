"""Write the two generated source files. Run it after changing a message's type or `en.json`."""

import importlib
import json
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

ROOT = Path(__file__).parent.parent
_MESSAGES = (
    *(
        f"_tables.messages.{name}"
        for name in ("parts", "game", "practice", "lobby", "state", "commands", "session")
    ),
    "_classroom.teacher.commands",
    "_classroom.teacher.state",
)
_PLAIN = {
    int: "number",
    float: "number",
    str: "string",
    bool: "boolean",
    NoneType: "null",
    Any: "unknown",
}


def keys_py() -> str:
    """A type for each section's keys, so that mypy finds a key that has no sentence."""
    english = json.loads((ROOT / "everest_widget/locales/en.json").read_bytes())
    lines = ['"""Written by scripts/generate.py from locales/en.json."""', ""]
    lines += ["from typing import Literal"]
    for section, sentences in english.items():
        keys = [f'    "{key}",' for key in sentences]
        lines += ["", f"{section.title()}Key = Literal[", *keys, "]"]
    return "\n".join(lines) + "\n"


def messages_ts() -> str:
    # Imported here, since the messages need the keys to be written first.
    modules = [importlib.import_module(f"everest_widget.{m}") for m in _MESSAGES]
    site_keys = importlib.import_module("everest_widget._keys").SiteKey
    shapes = {name: shape for module in modules for name, shape in vars(module).items()}
    shapes["SiteKey"] = site_keys
    aliases = {name: shape for name, shape in shapes.items() if get_origin(shape)}

    def typescript(shape: Any, may_be_alias: bool = True) -> str:
        origin, parts = get_origin(shape), get_args(shape)
        if may_be_alias and shape in aliases.values():
            return next(name for name in aliases if aliases[name] == shape)
        if origin in (Union, UnionType):
            return " | ".join(map(typescript, parts))
        if origin is Literal:
            return " | ".join(map(json.dumps, parts))
        if origin is list:
            item = typescript(parts[0])
            return f"({item})[]" if "|" in item else f"{item}[]"
        if origin is tuple:
            return f"[{', '.join(map(typescript, parts))}]"
        if origin is dict:
            return f"Record<{', '.join(map(typescript, parts))}>"
        return str(shape.__name__) if is_typeddict(shape) else _PLAIN[shape]

    blocks = ["// Written by scripts/generate.py from the message types in Python."]
    for name, shape in shapes.items():
        if is_typeddict(shape) and not name.startswith("_"):
            fields = [
                f"  {key}{'?' * (key in shape.__optional_keys__)}: {typescript(of)};"
                for key, of in get_type_hints(shape).items()
            ]
            blocks.append("\n".join([f"export interface {name} {{", *fields, "}"]))
        elif name in aliases:
            blocks.append(f"export type {name} = {typescript(shape, may_be_alias=False)};")
    return "\n\n".join(blocks) + "\n"


GENERATED = {ROOT / "everest_widget/_keys.py": keys_py, ROOT / "js/src/messages.ts": messages_ts}

if __name__ == "__main__":
    for path, source in GENERATED.items():
        path.write_text(source(), encoding="utf-8", newline="\n")
