"""Changing a frozen Struct, in ways that the type checker can follow."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Concatenate, ParamSpec, TypeVar

if TYPE_CHECKING:  # mypy checks the keywords of this one alone.
    from dataclasses import replace as replace
else:
    from msgspec.structs import replace as replace

Fields = ParamSpec("Fields")
Owner = TypeVar("Owner")


def taking_fields_of(
    kind: Callable[Fields, object],
) -> Callable[
    [Callable[Concatenate[Owner, ...], Any]], Callable[Concatenate[Owner, Fields], Owner]
]:
    """For a method whose keywords are any of that Struct's fields."""
    return lambda method: method
