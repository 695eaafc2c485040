"""Image file directories (IFDs): the tables of tagged fields that TIFF files and EXIF blocks consist of.

A field's value stays as bytes, so text in any encoding and tags that nobody knows pass through unchanged.
"""

import io
import struct
from collections.abc import Mapping
from typing import BinaryIO, Literal, NamedTuple

Order = Literal["<", ">"]  # little-endian or big-endian, as `struct` spells them

SHORT, LONG, RATIONAL, UNDEFINED = 3, 4, 5, 7
HEADER_SIZE = 8
MARKS: dict[Order, bytes] = {"<": b"II*\0", ">": b"MM\0*"}

_INTEGER_CODES = {1: "B", SHORT: "H", LONG: "I", 13: "I", 16: "Q", 18: "Q"}  # 13 and 18 point to an IFD
_CODES = _INTEGER_CODES | {2: "c", RATIONAL: "2I", 6: "b", UNDEFINED: "c", 8: "h", 9: "i", 10: "2i"}
_CODES |= {11: "f", 12: "d", 17: "q", 129: "c"}  # 129 is the UTF-8 text of EXIF 3
_SIZES = {type: struct.calcsize("<" + code) for type, code in _CODES.items()}


class Entry(NamedTuple):
    """Where a field is in a file."""

    type: int
    length: int
    """The number of values."""
    position: int
    """The offset of the entry itself."""
    offset: int
    """The offset of its values."""

    @property
    def size(self) -> int:
        return _SIZES[self.type] * self.length


class Field(NamedTuple):
    """A field to be written."""

    type: int
    data: bytes
    offset: int | None = None
    """Where `data` is, if it has been written already."""


class Directory(dict[int, Entry]):
    """The entries of one IFD, by tag."""

    next = 0
    """The offset of the following IFD, or 0."""
    next_position = 0
    """Where `next` is stored."""


class Reader:
    """Reads the directories of a TIFF or BigTIFF file. What points outside the file is passed over."""

    def __init__(self, file: BinaryIO) -> None:
        """Raise `ValueError` if the file does not start as a TIFF does. RAW variants of that start pass."""
        self._file, self._size = file, file.seek(0, io.SEEK_END)
        start = self._read(0, 16)
        if start[:2] not in (b"II", b"MM") or len(start) < 16:
            raise ValueError("no TIFF header")
        self.order: Order = "<" if start.startswith(b"II") else ">"
        self.big = start[2:4] in (b"+\0", b"\0+")
        self._offset = struct.Struct(self.order + ("Q" if self.big else "I"))
        self.first = self.directory(*self._offset.unpack_from(start, self._offset.size))

    def _read(self, offset: int, size: int) -> bytes:
        self._file.seek(min(offset, self._size))
        return self._file.read(min(size, self._size))

    def directory(self, offset: int) -> Directory:
        """Return the IFD at `offset`. It is empty if there is none."""
        counter = struct.Struct(self.order + ("Q" if self.big else "H"))
        layout = struct.Struct(self.order + ("HHQQ" if self.big else "HHII"))
        directory, start = Directory(), offset + counter.size
        if offset < HEADER_SIZE or start > self._size:
            return directory
        count = min(*counter.unpack(self._read(offset, counter.size)), (self._size - start) // layout.size)
        for index, (tag, type, length, pointer) in enumerate(
            layout.iter_unpack(self._read(start, count * layout.size))
        ):
            if type in _SIZES:
                position, size = start + index * layout.size, _SIZES[type] * length
                values = pointer if size > self._offset.size else position + layout.size - self._offset.size
                if values + size <= self._size:
                    directory.setdefault(tag, Entry(type, length, position, values))
        directory.next_position = start + count * layout.size
        link = self._read(directory.next_position, self._offset.size)
        (directory.next,) = self._offset.unpack(link.ljust(self._offset.size, b"\0"))
        return directory

    def chain(self) -> list[Directory]:
        """Return the first IFD and all that follow it."""
        found, last = {0: self.first}, self.first
        while last.next not in found:
            last = found.setdefault(last.next, self.directory(last.next))
        return [directory for directory in found.values() if directory]

    def data(self, directory: Directory, tag: int) -> bytes:
        """Return a field's values as they are stored, or no bytes if it is missing."""
        return self._read(entry.offset, entry.size) if (entry := directory.get(tag)) else b""

    def integers(self, directory: Directory, tag: int) -> tuple[int, ...]:
        """Return the values of an unsigned integer field, or none if it is missing or of another type."""
        entry = directory.get(tag)
        if not entry or entry.type not in _INTEGER_CODES:
            return ()
        layout = f"{self.order}{entry.length}{_INTEGER_CODES[entry.type]}"
        return struct.unpack(layout, self.data(directory, tag))

    def integer(self, directory: Directory, tag: int, default: int = 0) -> int:
        """Return the first of `integers`, or `default`."""
        return next(iter(self.integers(directory, tag)), default)


def integer_field(order: Order, type: int, *values: int) -> Field:
    """Return a field of unsigned integers. A RATIONAL takes two values, numerator and denominator."""
    return Field(type, struct.pack(f"{order}{len(values)}{_CODES[type][-1]}", *values))


def append_directory(file: BinaryIO, order: Order, fields: Mapping[int, Field]) -> int:
    """Write an IFD and its values at the end of `file`, and return the IFD's offset."""

    def append(data: bytes) -> int:
        end = file.seek(0, io.SEEK_END)
        file.write(bytes(end % 2) + data)  # offsets must be even
        return end + end % 2

    table = struct.pack(order + "H", len(fields))
    for tag, (type, data, offset) in sorted(fields.items()):
        value = data if len(data) <= 4 else struct.pack(order + "I", offset or append(data))
        table += struct.pack(order + "HHI4s", tag, type, len(data) // _SIZES[type], value)
    return append(table + bytes(4))


def write_header(file: BinaryIO, order: Order, first: int) -> None:
    """Write the start of a TIFF whose first IFD is at the offset `first`."""
    file.seek(0)
    file.write(MARKS[order] + struct.pack(order + "I", first))
