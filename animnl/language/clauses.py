"""Reads a sentence clause by clause, and gives each verb's frame its mood and its link to the main clause."""

from dataclasses import dataclass, field, replace
from typing import Any

from animnl.language.complements import Complement, read_complements
from animnl.language.names import literal
from animnl.language.openings import Opening, read_opening
from animnl.language.phrases import read_list
from animnl.language.roles import Roles, assign_roles, build_frame
from animnl.language.subjects import Subject, is_bare_verb, read_subject
from animnl.language.words import Sentence
from animnl.model.frame import Filler, Frame, Link, Mood

_LINKS: dict[str, Any] = {name: name for name in ("while", "before", "after", "until", "purpose", "means")}
_MOODS: dict[str, Mood] = {"purpose": "purpose", "means": "means", "because": "description", "while": "command"}


@dataclass(eq=False)
class Clause:
    """A clause of a step. It has no `frame` if its verb is "be". `joined` tells that it shares the subject and mood
    of the clause before; `main` is the clause that it is subordinate to."""

    mood: Mood
    frame: Frame | None = None
    subject: tuple[Filler, ...] = ()
    form: str = ""
    subordinator: str = ""
    main: "Clause | None" = None
    joined: bool = False
    alternative: bool = False
    roles: Roles = field(default_factory=dict)


class SentenceReader:
    """Reads one sentence into `clauses`."""

    def __init__(self, sentence: Sentence, agents: tuple[Filler, ...]) -> None:
        self.sentence, self.agents = sentence, agents
        self.clauses: list[Clause] = []
        self._main: Clause | None = None
        self._waiting: list[Clause] = []
        self._fronted: Roles = {}
        self._instrument: Roles = {}
        self._embedded = False

    def read(self, index: int) -> list[Clause]:
        while not self.sentence[index].has("end"):
            index = max(self._read_clause(index), index + 1)
        for clause in self._waiting:
            clause.main = self._main
        return self.clauses

    def _read_clause(self, start: int) -> int:
        sentence = self.sentence
        opening, index = read_opening(sentence, start)
        self._fronted |= assign_roles(sentence, sentence.lexicon.frames["default"], opening.complements)
        word = sentence[index]
        marked = bool(opening.conjunction or opening.comma or opening.afresh or opening.forbidding)
        expected = (
            not self.clauses and start <= 1 or opening.afresh or opening.forbidding or bool(self._waiting and marked)
        )
        expected = expected or bool(opening.conjunction) or opening.subordinator == "purpose"
        if delegated := self._delegation(index):
            clause, stop = self._predicate(delegated[1], self._bare(opening, "base"), opening)
            clause.subject = delegated[0]
        elif word.open and word.entry.form == "ing" and not word.has("noun"):
            clause, stop = self._predicate(index, self._participle(opening), opening)
        elif self._may_be_bare(opening) and is_bare_verb(sentence, index, expected):
            clause, stop = self._predicate(index, self._bare(opening, "base"), opening)
        elif subject := read_subject(sentence, index):
            clause, stop = self._with_subject(subject, opening)
        elif opening.conjunction and self.clauses and self.clauses[-1].form == word.entry.form == "s":
            clause, stop = self._predicate(index, self._joined(self.clauses[-1]), opening)
        else:
            stop = max(read_list(sentence, index)[1], index + (not word.has("end") and word.key != ","))
            if not opening.subordinator:
                return stop
            clause = Clause("condition", subordinator=opening.subordinator)
        self._attach(clause, opening, stop)
        return self._read_embedded(clause, stop)

    def _may_be_bare(self, opening: Opening) -> bool:
        return opening.subordinator in ("", "purpose", "because") or opening.forbidding

    def _delegation(self, index: int) -> tuple[tuple[Filler, ...], int] | None:
        """ "Have the assistant hold it", "ask a helper to hold it"."""
        if not self.sentence[index].has("delegating"):
            return None
        people, stop = read_list(self.sentence, index + 1, subject=True)
        stop = self.sentence.skip(stop, "purpose", "manner", "adverb")
        told = people and "person" in people[0].kinds and self.sentence[stop].entry.form == "base"
        return (tuple(people), stop) if told else None

    def _joined(self, before: Clause) -> Clause:
        return Clause(before.mood, None, before.subject, before.form, before.subordinator, before.main, joined=True)

    def _bare(self, opening: Opening, form: str) -> Clause:
        before = self.clauses[-1] if self.clauses else None
        if opening.forbidding:
            return Clause("prohibition", form=form)
        if opening.subordinator == "purpose":
            stated = before and not opening.conjunction and (self._embedded or before.mood == "description")
            return Clause("description" if stated else "purpose", form=form, subordinator="purpose")
        if before is None or (opening.afresh and before.mood != "command") or opening.subordinator:
            return Clause("command", form=form)
        lacks_object = before.frame is not None and "object" not in before.frame.roles
        listed = (bool(opening.conjunction) and not opening.comma) or (opening.comma and lacks_object)
        trailing_purpose = before.mood == "purpose" and before not in self._waiting and not lacks_object
        fronted_ends = opening.comma and not opening.conjunction and before in self._waiting
        if (
            before.form == form
            and not trailing_purpose
            and not fronted_ends
            and (listed or before is self._main and before.mood == "command")
        ):
            return self._joined(before)
        unmarked = not (opening.conjunction or opening.comma or self._waiting)
        return Clause(
            "description" if unmarked and (self._embedded or before.mood != "command") else "command", form=form
        )

    def _participle(self, opening: Opening) -> Clause:
        before = self.clauses[-1] if self.clauses else None
        if opening.forbidding or opening.led:
            return Clause("prohibition" if opening.forbidding else "command", form="ing")
        if opening.subordinator:
            return Clause(_MOODS.get(opening.subordinator, "condition"), form="ing", subordinator=opening.subordinator)
        if before and before.form == "ing" and (opening.conjunction or opening.afresh):
            return self._joined(before)
        if before is None or self._main is None:
            return Clause("condition", form="ing", subordinator="participle")
        stated = self._main.mood != "command"
        return Clause("description" if stated else "purpose", form="ing", subordinator="participle")

    def _with_subject(self, subject: Subject, opening: Opening) -> tuple[Clause, int]:
        helpers, subordinator = subject.helpers, opening.subordinator
        form = self.sentence[subject.verb].entry.form if subject.verb is not None else ""
        passive = "copula" in helpers and form in ("ed", "base")
        negated = not helpers.isdisjoint(("negation", "forbidding"))
        if passive:
            told = "necessity" in helpers or (negated and "should" in helpers)
        elif subject.is_person:
            told = form in ("base", "s") and "tentative" not in helpers
        else:
            plain = not helpers and (not self.clauses or bool(subordinator))
            told = subject.is_reader and form == "base" and "tentative" not in helpers
            told = told and (
                plain or ("obligation" in helpers and not (negated and helpers & {"can", "need to", "have to"}))
            )
        mood: Mood = "description"
        if subordinator not in ("", "because", "while"):
            mood = "condition"
        elif told and not (self._embedded and not opening.comma) and subordinator != "because":
            mood = "prohibition" if negated else "command"
        clause = Clause(mood, subject=subject.fillers, form=form, subordinator=subordinator)
        if subject.verb is None:
            stop = subject.stop + self.sentence[subject.stop].open * (
                "copula" in helpers and _is_quality(self.sentence, subject.stop)
            )
            return clause, read_complements(self.sentence, stop, None, fronted=True)[1]
        if passive:
            clause.subject = ()
            moved = Complement("bare", self.sentence[subject.verb], subject.fillers)
            return self._predicate(subject.verb, clause, opening, (moved,))
        return self._predicate(subject.verb, clause, opening)

    def _predicate(
        self, index: int, clause: Clause, opening: Opening, moved: tuple[Complement, ...] = ()
    ) -> tuple[Clause, int]:
        sentence, word = self.sentence, self.sentence[index]
        verb = word.entry.verb
        if verb and sentence.lexicon.frame(verb, verb.meaning).takes_clause and not moved:
            start = index + 1 + (sentence[index + 1].key in ("that", "if", "whether", "for"))
            subject = read_subject(sentence, start)
            if subject and (subject.helpers or start > index + 1 or verb.meaning in ("verify", "wait", "none")):
                clause.frame = self._stated(index, subject)
                return clause, -start
        fronted = bool(clause.subordinator) and (self._main is None or bool(opening.conjunction))
        complements, stop = read_complements(sentence, index + 1, verb, fronted)
        clause.frame = build_frame(sentence, word, [*moved, *complements])
        return clause, stop

    def _stated(self, index: int, subject: Subject) -> Frame:
        """The frame of "make sure that the valve is closed"."""
        sentence, word = self.sentence, self.sentence[index]
        frame = build_frame(sentence, word, [Complement("bare", word, subject.fillers)])
        at = subject.stop if subject.verb is None else subject.verb
        roles = dict(frame.roles)
        said = sentence[at]
        stative = said.has("state", "result") and not sentence[at + 1].has("determiner") or said.entry.form == "ed"
        if "copula" in subject.helpers and stative and subject.helpers.isdisjoint(("negation",)):
            roles["state"] = (literal(sentence, at, at + 1, said.key),)
        meaning = word.entry.verb.with_clause if word.entry.verb else ""
        return replace(frame, meaning=meaning or frame.meaning, roles=roles)

    def _read_embedded(self, clause: Clause, stop: int) -> int:
        if stop < 0 or (clause.frame and clause.frame.meaning in ("wait", "none")):
            self._embedded = True
        elif clause.mood == "command":
            self._embedded = False
        return abs(stop)

    def _attach(self, clause: Clause, opening: Opening, stop: int) -> None:
        before = self.clauses[-1] if self.clauses else None
        clause.alternative = opening.conjunction == "or" and clause.joined
        if (
            clause.mood == "purpose"
            and clause.form == "base"
            and before
            and before.frame
            and before.frame.meaning == "use"
        ):
            # "Use a wrench to loosen it" asks for the loosening.
            self._instrument = _tools(self.sentence, before.frame)
            before.frame = clause.frame
            before.form = "base" if before.form != "ing" else before.form
            before.roles |= self._instrument
            return
        self.clauses.append(clause)
        if clause.subordinator:
            if opening.subordinator not in ("", "purpose", "means", "because") and stop > opening.at + 1:
                role = "condition" if opening.subordinator == "if" else "temporal"
                span = self.sentence.span(opening.at + 1, stop)
                words = literal(
                    self.sentence, opening.at, stop, self.sentence.text[slice(*span)].lower(), opening.subordinator
                )
                target = self._fronted if self._main is None or opening.conjunction else self._main.roles
                target[role] = (*target.get(role, ()), words)
            if (clause.joined and clause.main is None) or (
                not clause.joined and (self._main is None or opening.conjunction or opening.afresh)
            ):
                self._waiting.append(clause)
            elif not clause.joined:
                clause.main = self._main
            return
        if clause.mood == "description" and self._embedded:
            return
        if "instrument" in self._fronted or "manner" in self._fronted:
            self._instrument = {role: self._fronted[role] for role in ("instrument", "manner") if role in self._fronted}
        elif opening.afresh or not clause.joined:
            self._instrument = {}
        clause.roles |= self._instrument | self._fronted
        for waiting in self._waiting:
            waiting.main = clause
        self._main, self._waiting, self._fronted = clause, [], {}


def _is_quality(sentence: Sentence, index: int) -> bool:
    return not sentence[index + 1].open


def _tools(sentence: Sentence, use: Frame) -> Roles:
    fillers = use.roles.get("instrument", ())
    using = replace(sentence[0], entry=sentence[0].entry._replace(classes=frozenset({"using"})))
    complement = [Complement("prepositional", using, fillers)] if fillers else []
    return assign_roles(sentence, sentence.lexicon.frames["default"], complement)


def frames_of(clauses: list[Clause], agents: tuple[Filler, ...], first: int, sentence: int) -> list[Frame]:
    """The frames of one sentence's clauses, numbered from `first`."""
    numbers = {id(clause): first + n for n, clause in enumerate(one for one in clauses if one.frame)}
    frames = []
    for clause in clauses:
        if clause.frame is None:
            continue
        roles = dict(clause.frame.roles)
        for role, fillers in clause.roles.items():
            roles[role] = (*fillers, *roles.get(role, ())) if role == "manner" else roles.get(role, fillers)
        mood, main, kind = clause.mood, clause.main, _LINKS.get(clause.subordinator)
        if clause.subordinator == "participle" and main and main.mood == "command":
            held = clause.frame.meaning == "hold"
            mood, kind = ("command", "while") if held else (mood, "purpose" if mood == "purpose" else None)
        if kind == "while" and mood == "command" and (main is None or main.mood != "command"):
            mood = "condition"
        link = Link(kind, numbers[id(main)]) if kind and main and main.frame else None
        if clause.alternative and frames and mood == "command" and link is None:
            link = Link("or", numbers[id(clause)] - 1)
        doers = tuple(one for one in clause.subject if "speaker" not in one.kinds and "indefinite" not in one.kinds)
        if not clause.subject:
            doers = tuple(one for one in main.subject if "person" in one.kinds) if main and clause.form == "ing" else ()
        if doers or agents:
            roles["agent"] = doers or agents
        frames.append(replace(clause.frame, roles=roles, mood=mood, link=link, sentence=sentence))
    return frames
