"""The people, time, tools, supplies and spares that a data module requires."""

from collections.abc import Sequence
from typing import Literal

from animnl.documents.amounts import number_in, seconds_in
from animnl.documents.s1000d.applicability import Applicability
from animnl.documents.xml import Element, line_of, text_of
from animnl.model.document import Item, Worker

KINDS: dict[str, Literal["tool", "part", "supply"]] = {
    "supportEquipDescr": "tool",
    "embeddedSupportEquipDescr": "tool",
    "supplyDescr": "supply",
    "embeddedSupplyDescr": "supply",
    "spareDescr": "part",
    "embeddedSpareDescr": "part",
}
_NUMBERS = ("toolNumber", "supplyNumber", "supplyRqmtNumber", "partNumberValue", "functionalItemNumber", "zoneNumber")


def items_of(body: Element, applicability: Applicability) -> tuple[Item, ...]:
    return tuple(_item(entry) for entry in body.iter(*KINDS) if not applicability.excludes(entry))


def name_of(entry: Element) -> str:
    """What an item is called, or its number where only a repository knows its name."""
    names = (text_of(entry.find(path)) for path in ("name", "shortName", "*/name", "*/shortName"))
    return next(filter(None, names), "") or _code(entry)


def crew_of(body: Element, applicability: Applicability) -> tuple[Worker, ...]:
    """Groups for different products are alternatives, of which the first that applies is taken."""
    groups = [group for group in body.iter("reqPersons") if not applicability.excludes(group)]
    taken = next(filter(None, (group.get("applicRefId") for group in groups)), None)
    people = [person for group in groups if group.get("applicRefId") in (None, taken) for person in group]
    return tuple(_worker(person) for person in people if len(person) or person.attrib)


def seconds_of(body: Element, crew: Sequence[Worker]) -> float | None:
    """The declared duration of the task, or else the longest time of any one person."""
    duration = body.find(".//taskDuration")
    if duration is not None:
        parts = (duration.get(f"{phase}Duration", "0") for phase in ("startup", "procedure", "closeup"))
        return sum(seconds_in(f"{part} {duration.get('unitOfMeasure', 'h')}") or 0 for part in parts)
    return max((worker.seconds for worker in crew if worker.seconds is not None), default=None)


def _item(entry: Element) -> Item:
    amount = entry.find("reqQuantity")
    unit = "" if amount is None else amount.get("unitOfMeasure", "")
    unit = "" if unit.upper() == "EA" else unit
    return Item(KINDS[str(entry.tag)], name_of(entry), line_of(entry), number_in(text_of(amount)), unit, _code(entry))


def _code(entry: Element) -> str:
    texts = (text_of(entry.find(path)) for path in ("identNumber//partNumber", "natoStockNumber"))
    numbers = (inner.get(name, "") for inner in (entry, *entry) for name in _NUMBERS)
    return next(filter(None, (*texts, *numbers)), "")


def _worker(person: Element) -> Worker:
    category, time = person.find("personCategory"), person.find("estimatedTime")
    role = "" if category is None else category.get("personCategoryCode", "")
    name = " ".join(filter(None, (role or "Person", person.get("man"))))
    seconds = None if time is None else seconds_in(f"{text_of(time)} {time.get('unitOfMeasure', 'h')}")
    return Worker(name, int(number_in(person.get("numRequired", "")) or 1), text_of(person.find("trade")), seconds)
