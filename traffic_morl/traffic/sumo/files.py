"""Reading and writing SUMO's XML files, plain or gzipped."""

import gzip
import zlib
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, cast
from xml.etree import ElementTree

from traffic_morl.errors import InputError, missing_file


def top_level_elements(path: Path) -> Iterator[ElementTree.Element]:
    """Each child of the root, without holding the whole file in memory.

    Expat refuses entity bombs, which SUMO's own parser would expand, and names the line of any fault.
    """
    with _opened(path) as file:
        events = ElementTree.iterparse(file, events=("start", "end"))
        _, root = next(events)
        # SUMO does not care what the root is, so a file may hold one bare program or vehicle.
        if "id" in root.attrib:
            deque(events, maxlen=0)
            yield root
        depth = 0
        for event, element in events:
            depth += 1 if event == "start" else -1
            if event == "end" and depth == 0:
                yield element
                root.clear()


def root_attributes(path: Path) -> dict[str, str]:
    with _opened(path) as file:
        _, root = next(ElementTree.iterparse(file, events=("start",)))
    return root.attrib


def write_elements(path: Path, root_tag: str, elements: Iterable[ElementTree.Element]) -> Path:
    root = ElementTree.Element(root_tag)
    root.extend(elements)
    ElementTree.ElementTree(root).write(path, encoding="utf-8")
    return path


@contextmanager
def _opened(path: Path) -> Iterator[IO[bytes]]:
    try:
        with gzip.open(path) if path.suffix == ".gz" else path.open("rb") as file:
            yield cast(IO[bytes], file)
    except FileNotFoundError:
        raise missing_file(path) from None
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror or error}") from error
    except (ElementTree.ParseError, EOFError, zlib.error, LookupError) as error:
        raise InputError(f"{path} is not valid XML: {error}") from error
