"""The engine writes no sentences. It names what is to be said, and `table.wording` says it."""


class Words:
    """No Struct, so that encoding one has to ask for its sentence."""

    __slots__ = ("args", "key")

    def __init__(self, key: str, **args: object) -> None:
        self.key, self.args = key, args

    def __repr__(self) -> str:
        return f"Words({self.key!r}, {self.args!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Words) and (self.key, self.args) == (other.key, other.args)

    def __hash__(self) -> int:
        return hash(repr(self))
