"""Write `js/src/messages.ts` from the types in `messages.py`. Run it after changing those."""

import json
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from everest_widget._widgets import messages

TARGET = Path(__file__).parent.parent / "js" / "src" / "messages.ts"
_PLAIN = {int: "number", float: "number", str: "string", bool: "boolean", NoneType: "null"}


def typescript(shape: Any) -> str:
    origin, parts = get_origin(shape), get_args(shape)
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


def source() -> str:
    blocks = ["// Written by scripts/message_types.py from everest_widget/_widgets/messages.py."]
    for name, shape in vars(messages).items():
        if is_typeddict(shape):
            fields = [
                f"  {key}: {typescript(kind)};" for key, kind in get_type_hints(shape).items()
            ]
            blocks.append("\n".join([f"export interface {name} {{", *fields, "}"]))
        elif get_origin(shape):
            blocks.append(f"export type {name} = {typescript(shape)};")
    return "\n\n".join(blocks) + "\n"


if __name__ == "__main__":
    TARGET.write_text(source(), encoding="utf-8", newline="\n")
