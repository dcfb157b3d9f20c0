"""`python -m tests.protocol_types` writes the socket's messages as types, for `tsc` to check."""

import json
from pathlib import Path

import django
from msgspec import inspect

TARGET = Path(__file__).resolve().parents[1] / "build" / "protocol.d.ts"
PLAIN = {
    inspect.IntType: "number",
    inspect.FloatType: "number",
    inspect.StrType: "string",
    inspect.BoolType: "boolean",
    inspect.NoneType: "null",
}
EXTRAS = """
export type Answer = {type: "ok", id: number} | Refused;
export type Message = View | Bend | Reaction | Answer | {type: "pong"};
export type Send = (command: Command) => Promise<void>;
"""


def messages():
    from table.live.messages import Bend, Reaction, ReactionKind, Refused
    from table.ritual.commands import SocketCommand
    from table.ritual.state import Stakes, Step
    from table.ritual.steps import Move
    from table.ritual.viewing.parts import View
    from table.rules.drawing import Hand, Winner
    from table.rules.roads import Colour

    return {
        **{"Command": SocketCommand, "Bets": Stakes, "Step": Step, "Move": Move, "Hand": Hand},
        **{"Winner": Winner, "Colour": Colour, "View": View, "Bend": Bend, "Refused": Refused},
        **{"Reaction": Reaction, "ReactionKind": ReactionKind},
    }


def written(kind, found, sent):
    """Each Struct on the way is added to `found`. A field with a default need not be `sent`."""

    def each(kinds):
        return list(dict.fromkeys(written(one, found, sent) for one in kinds))

    match kind:
        case inspect.Metadata():
            return written(kind.type, found, sent)
        case inspect.LiteralType():
            return " | ".join(map(json.dumps, kind.values))
        case inspect.UnionType():
            return " | ".join(each(kind.types))
        case inspect.ListType() | inspect.VarTupleType():
            return f"Array<{written(kind.item_type, found, sent)}>"
        case inspect.TupleType():
            return f"[{', '.join(written(one, found, sent) for one in kind.item_types)}]"
        case inspect.DictType():
            return f"Record<string, {written(kind.value_type, found, sent)}>"
        case inspect.StructType():
            name = kind.cls.__name__ + "Command" * sent
            found[name] = struct(kind, found, sent)
            return name
    return PLAIN[type(kind)]


def struct(kind, found, sent):
    fields = [f"type: {json.dumps(kind.tag)}"] if kind.tag else []
    for field in kind.fields:
        optional = not field.required and (sent or field.default is inspect.NODEFAULT)
        fields.append(f"{field.name}{'?' * optional}: {written(field.type, found, sent)}")
    return ("[%s]" if kind.array_like else "{%s}") % ", ".join(fields)


def types():
    found = {}
    for name, kind in messages().items():
        if (text := written(inspect.type_info(kind), found, name == "Command")) != name:
            found[name] = text
    return found


if __name__ == "__main__":
    import os

    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    TARGET.parent.mkdir(exist_ok=True)
    TARGET.write_text("".join(f"export type {n} = {t};\n" for n, t in types().items()) + EXTRAS)
