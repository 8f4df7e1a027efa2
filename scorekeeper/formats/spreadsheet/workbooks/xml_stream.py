"""A large XML part, read an element at a time."""

from collections.abc import Collection, Iterator
from typing import IO
from xml.etree.ElementTree import Element

from defusedxml.ElementTree import iterparse


def local_name(tag: str) -> str:
    return tag.rpartition("}")[2]


def elements(part: IO[bytes], whole: Collection[str], opening: Collection[str] = ()) -> Iterator[Element]:
    """The elements named in `whole` once they are complete, and those in `opening` as they start. None is kept."""
    parents: list[Element] = []
    for event, element in iterparse(part, ("start", "end")):
        if event == "start":
            parents.append(element)
            if opening and local_name(element.tag) in opening:
                yield element
            continue
        parents.pop()
        if local_name(element.tag) in whole:
            yield element
            del parents[-1][:]
