"""What every package's tables are made from. A change to a table needs a migration."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import MISSING, fields
from enum import StrEnum
from typing import Any, cast, get_args

import sqlalchemy as sa

metadata = sa.MetaData()
_TYPES = {str: sa.Text, int: sa.Integer, float: sa.Double, bool: sa.Boolean}


class Packed(sa.TypeDecorator[Any]):
    """A value that is stored as text, by a pair of functions."""

    impl: Any = sa.Text
    cache_ok = True

    def __init__(self, pack: Callable[[Any], Any], unpack: Callable[[Any], Any]) -> None:
        super().__init__()
        self.pack, self.unpack = pack, unpack

    def process_bind_param(self, value: Any, dialect: sa.Dialect) -> Any:
        return None if value is None else self.pack(value)

    def process_result_value(self, value: Any, dialect: sa.Dialect) -> Any:
        return None if value is None else self.unpack(value)


class PackedBytes(Packed):
    impl = sa.LargeBinary
    cache_ok = True


def word(kind: type[StrEnum]) -> sa.Enum:
    return sa.Enum(kind, native_enum=False, length=16, values_callable=lambda words: list(map(str, words)))


def required(name: str, kind: Any, default: object = None) -> sa.Column[Any]:
    return sa.Column(name, kind, nullable=False, default=default)


def part_of(table: str, name: str, **options: Any) -> sa.Column[int]:
    return sa.Column(name, sa.ForeignKey(f"{table}.id", ondelete="CASCADE"), **options)


def numbered(name: str, *parts: sa.schema.SchemaItem) -> sa.Table:
    """Forms name rows by id, so the id of a deleted row is never given to another."""
    id = sa.Column("id", sa.Integer, primary_key=True)
    return sa.Table(name, metadata, id, *parts, sqlite_autoincrement=True)


def columns_from(value_type: Any, *others: str) -> Iterator[sa.Column[Any]]:
    """Make a column from each of a dataclass's fields, but for its id and the `others`."""
    for field in fields(value_type):
        if field.name not in ("id", *others):
            kind, *or_none = get_args(field.type) or cast(Any, [field.type])
            default = None if field.default is MISSING else field.default
            yield sa.Column(
                field.name, _TYPES.get(kind) or word(kind), nullable=bool(or_none), default=default
            )


def columns_for(value_type: Any, table: sa.Table) -> Sequence[sa.Column[Any]]:
    """The table's columns that a dataclass has fields for, in the order of those fields."""
    return [table.c[field.name] for field in fields(value_type) if field.name in table.c]
