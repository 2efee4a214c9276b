"""Decides what a clause does: commands, forbids, describes, or gives a purpose, a means or a condition."""

from dataclasses import dataclass, field, replace

from animnl.language.openings import Opening
from animnl.language.roles import Roles
from animnl.language.subjects import Subject
from animnl.model.frame import Filler, Frame, Mood

_FIRM = frozenset(("must", "should", "shall"))
_PARTICIPLE_MOODS: dict[str, Mood] = {
    "purpose": "purpose",
    "means": "means",
    "because": "description",
    "while": "command",
}


@dataclass(eq=False)
class Clause:
    """A clause has no `frame` if its verb is "is". `form` is its verb's. `joined` tells that it shares the subject and
    mood of the clause before; `main` is the clause that it is subordinate to; `roles` are those said outside it.
    A passive has its subject in `acted_on`; one that `asks_alone` is a command if its step has no other."""

    mood: Mood
    form: str = ""
    subordinator: str = ""
    subject: tuple[Filler, ...] = ()
    main: "Clause | None" = None
    joined: bool = False
    alternative: bool = False
    asks_alone: bool = False
    acted_on: tuple[Filler, ...] = ()
    frame: Frame | None = None
    roles: Roles = field(default_factory=dict)

    def continued(self) -> "Clause":
        return replace(self, joined=True, alternative=False, frame=None, roles={})

    @property
    def lacks_object(self) -> bool:
        return self.frame is not None and "object" not in self.frame.roles


@dataclass
class Context:
    """A sentence so far. `waiting` are subordinate clauses whose main clause is still to come; `embedded` tells that
    what is being read is the content of a verb such as "make sure"."""

    clauses: list[Clause] = field(default_factory=list)
    main: Clause | None = None
    waiting: list[Clause] = field(default_factory=list)
    embedded: bool = False

    @property
    def last(self) -> Clause | None:
        return self.clauses[-1] if self.clauses else None


def of_bare_verb(opening: Opening, context: Context) -> Clause:
    before = context.last
    if opening.forbidding:
        return Clause("prohibition", "base")
    if opening.subordinator == "purpose":
        stated = before and not opening.conjunction and (context.embedded or before.mood == "description")
        return Clause("description" if stated else "purpose", "base", "purpose")
    if before is None or opening.subordinator or (opening.afresh and before.mood != "command"):
        return Clause("command", "base")
    if before.form in ("base", "s") and _continues(before, opening, context):
        return before.continued()
    unmarked = not (opening.conjunction or opening.comma or context.waiting)
    return Clause("description" if unmarked and (context.embedded or before.mood != "command") else "command", "base")


def _continues(before: Clause, opening: Opening, context: Context) -> bool:
    """ "Do not bend or twist it" has two prohibitions; "twist it to free it and lift it" ends in a command."""
    if before is context.main and before.mood == "command":
        return before.form == "base" or not opening.comma
    if before.form != "base":
        return False
    if before in context.waiting:
        return bool(opening.conjunction) and not opening.comma
    if before.lacks_object:
        return bool(opening.conjunction) or (opening.comma and before.mood == "prohibition")
    return before.mood != "purpose" and bool(opening.conjunction) and (not opening.comma or opening.conjunction == "or")


def of_participle(opening: Opening, context: Context, after_word: bool) -> Clause:
    """`after_word` tells that it follows "after" itself, which asks for the action: "after draining it, ..."."""
    before = context.last
    if opening.forbidding:
        return Clause("prohibition", "ing")
    if opening.subordinator:
        mood = "command" if after_word else _PARTICIPLE_MOODS.get(opening.subordinator, "condition")
        return Clause(mood, "ing", opening.subordinator)
    if opening.led:
        return Clause("command", "ing")
    if before and before.form == "ing" and (opening.conjunction or opening.afresh):
        return before.continued()
    if context.main is None:
        return Clause("condition", "ing", "participle")
    return Clause(
        "purpose" if context.main.mood == "command" and not context.embedded else "description", "ing", "participle"
    )


def of_subject(subject: Subject, form: str, opening: Opening, context: Context) -> Clause:
    mood: Mood = "description"
    if opening.subordinator not in ("", "because", "while"):
        mood = "condition"
    elif opening.subordinator != "because" and (opening.comma or not context.embedded):
        first = not context.clauses or bool(opening.subordinator)
        if _is_told(subject, form, first):
            mood = "prohibition" if subject.negated else "command"
    return Clause(mood, form, opening.subordinator, subject.fillers)


def _is_told(subject: Subject, form: str, first: bool) -> bool:
    """ "The cover must be removed", "the pilot opens it", "you will need to open it"; but not "you may open it"."""
    helpers = subject.helpers
    if subject.passive:
        vague = subject.fillers[0].text.lower() in ("this", "that")
        return not vague and (bool(helpers & _FIRM) if subject.negated else "necessity" in helpers)
    if "tentative" in helpers or form not in ("base", "s"):
        return False
    if subject.is_person:
        return True
    if not subject.is_reader:
        return False
    if subject.negated:
        return bool(helpers & _FIRM)
    return "obligation" in helpers or (first and not helpers)
