"""DITA's filtering attributes."""

import re
from collections.abc import Iterator

from animnl.documents.variants import Variants
from animnl.documents.xml import Element

_ATTRIBUTES = ("audience", "platform", "product", "props", "otherprops", "deliveryTarget")
_GROUP = re.compile(r"(?<![^\s)])([^\s()]+)\(([^()]*)\)")


def wording(*elements: Element) -> str:
    """The conditions on the elements, as "product=a|b and audience=expert"."""
    tests = (f"{key}={'|'.join(values)}" for element in elements for key, values in _conditions(element))
    return " and ".join(dict.fromkeys(tests))


def wanted(variants: Variants, *elements: Element) -> bool:
    """Whether every attribute of every element has a value that is not ruled out."""
    results = [variants.allows(key, values) for element in elements for key, values in _conditions(element)]
    return all(results)


def are_alternatives(first: Element, second: Element) -> bool:
    """Whether one key chooses between them: each has values for it, and they share none."""
    ours, theirs = dict(_conditions(first)), dict(_conditions(second))
    return any(set(ours[key]).isdisjoint(theirs[key]) for key in ours.keys() & theirs.keys())


def _conditions(element: Element) -> Iterator[tuple[str, list[str]]]:
    """A group, as in props="engine(petrol diesel)", is a key of its own."""
    for attribute in _ATTRIBUTES:
        if given := element.get(attribute):
            groups = [(attribute, _GROUP.sub(" ", given)), *_GROUP.findall(given)]
            yield from ((key, values.split()) for key, values in groups if values.strip())
