"""Chosen attributes from one of SUMO's output files, since a city's whole records would fill the memory."""

from operator import itemgetter
from pathlib import Path
from typing import Any
from xml.parsers import expat

Records = list[list[Any]]  # for each tag, its elements' attributes: a tuple each, or the bare value of one


class RecordFile:
    """`wanted` names the attributes to keep of each tag. The file may grow between two readings."""

    def __init__(self, path: Path, wanted: dict[str, tuple[str, ...]]) -> None:
        self.path, self._bytes_read = path, 0
        self._found = found = {tag: list[Any]() for tag in wanted}
        pick = {tag: itemgetter(*names) for tag, names in wanted.items()}

        def keep(tag: str, attributes: dict[str, str]) -> None:
            if tag in found:
                found[tag].append(pick[tag](attributes))

        self._parser = expat.ParserCreate()
        self._parser.StartElementHandler = keep

    def so_far(self) -> Records:
        with self.path.open("rb", buffering=0) as file:
            file.seek(self._bytes_read)
            while chunk := file.read(2**16):
                self._bytes_read += len(chunk)
                self._parser.Parse(chunk)
        return [*self._found.values()]

    def whole(self) -> Records:
        """The last reading, which refuses a file that was cut short."""
        records = self.so_far()
        self._parser.Parse(b"", True)
        return records
