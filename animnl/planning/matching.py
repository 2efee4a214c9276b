"""Which of a scene's objects a phrase fits best."""

from dataclasses import dataclass
from typing import NamedTuple

from animnl.model.frame import Filler
from animnl.model.scene import Scene, Thing
from animnl.packs.reference import load_reference
from animnl.planning.naming import (
    Words,
    contains,
    head,
    in_class,
    is_designator,
    is_feature,
    modifiers,
    related,
    type_named,
    words,
)


class Fit(NamedTuple):
    """How well a phrase fits an object. The earlier fields weigh more."""

    shared_words: int
    by_name: bool
    relations: int
    exact: bool
    count: bool


@dataclass(frozen=True)
class _Entry:
    thing: Thing
    labels: tuple[Words, ...]
    kind_words: frozenset[str]
    neighbours: frozenset[str]


class Catalogue:
    """A scene's objects under all the words that may name them."""

    def __init__(self, scene: Scene) -> None:
        things = scene.things.values()
        self._entries = {
            thing.name: _Entry(
                thing,
                tuple(words(label) for label in (thing.name, *thing.aliases)),
                frozenset(word for kind in thing.kinds for word in words(kind)),
                frozenset(filter(None, (thing.mounted_on, thing.rests_on, thing.inside, *thing.blocked_by)))
                | {other.name for other in things if thing.name in other.fastened_by}
                | set(thing.fastened_by),
            )
            for thing in things
        }

    @property
    def labels(self) -> frozenset[Words]:
        return frozenset(label for entry in self._entries.values() for label in entry.labels)

    def best(self, phrase: Filler, near: frozenset[str] = frozenset()) -> list[str]:
        """The objects that fit equally well, in the scene's order. `near` has others that the step ties it to."""
        near |= {name for relation in phrase.relations for name in self.best(relation.other)}
        fits = {name: fit for name, entry in self._entries.items() if (fit := self._fit(phrase, entry, near))}
        if fits:
            return [name for name, fit in fits.items() if fit == max(fits.values())]
        return self._owners(phrase)

    def _fit(self, phrase: Filler, entry: _Entry, near: frozenset[str]) -> Fit | None:
        name = words(phrase.name)
        spellings = {"".join(words(text)) for text in (phrase.name, phrase.text, phrase.size + phrase.name)}
        details = frozenset(words(f"{phrase.text} {phrase.callout}"))
        around = {word for other in entry.neighbours if other in self._entries for word in words(other)}
        fits = []
        for label in entry.labels:
            exact = "".join(label) in spellings or label == name + words(phrase.callout)
            coded = len(label) > 1 and is_designator(label[-1]) and contains(words(phrase.text), label)
            by_name = exact or coded or head(label) == head(name)
            if not (
                by_name
                or self._is_kind(name, entry)
                or (len(label) > 1 and label[:-1] == name and _ends_in_kind(label, entry))
            ):
                continue
            unexplained = modifiers(name) - set(label) - entry.kind_words - around
            unsaid = (modifiers(label) if by_name else frozenset(label)) - set(name) - entry.kind_words
            if not (exact or coded) and _disagree(unexplained, unsaid, frozenset(name), frozenset(label)):
                continue
            shared = len(name) if exact else len({*name, *details} & {*label, *around, head(name)})
            tied = len(near & entry.neighbours) + any(set(words(other)) <= set(label) for other in near)
            fits.append(Fit(shared + coded, by_name, tied, exact, _counts_agree(phrase, entry.thing)))
        return max(fits, default=None)

    @staticmethod
    def _is_kind(name: Words, entry: _Entry) -> bool:
        if head(name) in {head(words(kind)) for kind in entry.thing.kinds}:
            return True
        kind = type_named(name)
        return kind in entry.thing.kinds and kind not in load_reference().words.general_type

    def _owners(self, phrase: Filler) -> list[str]:
        """The objects of which it names a part: "the lid of the jar", "the door handle", "the lid"."""
        name = words(phrase.name)
        having = [key for key, entry in self._entries.items() if _has_part(entry.thing, head(name))]
        owners = related(phrase, "of", "on", "inside")
        if len(name) > 1:
            owners.append(Filler(" ".join(name[:-1]), phrase.span, phrase.head, " ".join(name[:-1])))
        named = [key for owner in owners for key in self.best(owner) if key in having or is_feature(name)]
        return list(dict.fromkeys(named)) if named or modifiers(name) or related(phrase, "of") else having


def _ends_in_kind(label: Words, entry: _Entry) -> bool:
    """Whether a checklist may leave off the label's last word, as "fuel pump" for "fuel pump switch"."""
    return label[-1] in entry.kind_words and not {"control", "indicator"}.isdisjoint(entry.thing.traits)


def _has_part(thing: Thing, word: str) -> bool:
    segments = {segment.name for segment in thing.segments[1:]}
    lids = load_reference().words.lid
    return word in segments or (word in lids and not lids.isdisjoint(segments) and "container" in thing.traits)


def _disagree(unexplained: frozenset[str], unsaid: frozenset[str], name: frozenset[str], label: frozenset[str]) -> bool:
    """Whether each has a word that sets it apart from the other, as "red valve" and "blue valve" do."""
    opposed = [any(in_class((word,), "contrast") for word in own) for own in (name - label, label - name)]
    return bool(unexplained and unsaid) or all(opposed)


def _counts_agree(phrase: Filler, thing: Thing) -> bool:
    return phrase.count == thing.count if phrase.count else phrase.plural == (thing.count > 1)
