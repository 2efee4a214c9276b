"""What stands before a clause's subject or verb: conjunctions, "do not", "be sure to", "using a wrench,"."""

from dataclasses import dataclass, field

from animnl.language.complements import Complement, read_prepositional
from animnl.language.names import literal
from animnl.language.phrases import is_infinitive, is_participle
from animnl.language.roles import BY_HAND
from animnl.language.vocabulary import SUBORDINATORS, look_up
from animnl.language.words import ADVERBS, Sentence, Word


@dataclass
class Opening:
    """`subordinator` is a class of `SUBORDINATORS`, "purpose" or "means", and `at` is the index of its word.
    `afresh` tells that a word such as "then" or "please" makes a command, whatever came before."""

    conjunction: str = ""
    comma: bool = False
    afresh: bool = False
    led: bool = False
    forbidding: bool = False
    subordinator: str = ""
    at: int = 0
    complements: list[Complement] = field(default_factory=list)

    @property
    def announces_verb(self) -> bool:
        return bool(self.conjunction) or self.afresh or self.forbidding or self.subordinator == "purpose"

    @property
    def allows_bare_verb(self) -> bool:
        return self.subordinator in ("", "purpose", "because") or self.forbidding


def read_opening(sentence: Sentence, index: int) -> tuple[Opening, int]:
    opening = Opening()
    while True:
        word, after = sentence[index], sentence[index + 1]
        before_participle = is_participle(sentence, index + 1)
        if word.has("forbidding") or (before_participle and (word.has("avoiding") or word.key == "without")):
            opening.forbidding = True
        elif word.has("lead") or (word.has("aspectual") and before_participle):
            opening.led = opening.afresh = True
        elif word.has("conjunction"):
            opening.conjunction = word.key
            opening.afresh |= word.key == "but"
        elif word.key == ",":
            if opening.subordinator:
                return opening, index
            opening.comma = True
        elif word.has("sequence"):
            opening.afresh = True
        elif subordinator := _subordinator(sentence, index):
            if opening.subordinator:
                return opening, index
            opening.subordinator, opening.at = subordinator, index
        elif word.has("manner") and not _is_verb(sentence, index):
            opening.complements.append(Complement("modifier", word, (literal(sentence, index, index + 1, word.key),)))
        elif (
            word.has("body")
            and word.key == word.entry.singular
            and after.entry.verb
            and _is_verb_after_hand(sentence, index + 1)
        ):
            by_hand = Word(word.text, word.start, look_up(BY_HAND, sentence.lexicon))
            opening.complements.append(Complement("modifier", by_hand, (literal(sentence, index, index + 1, BY_HAND),)))
        elif word.key in ("over", "under") and after.entry.verb and after.entry.form == "base" and index > 0:
            pass
        elif not opening.subordinator and (found := read_prepositional(sentence, index)):
            opening.complements.append(found[0])
            index = found[1] - 1
        elif not word.has("adverb", "deferring", "aside", "punctuation", "negation"):
            return opening, index
        index += 1


def _is_verb(sentence: Sentence, index: int) -> bool:
    return sentence[index].entry.verb is not None and sentence[index + 1].has("determiner", "pronoun", "particle")


def _is_verb_after_hand(sentence: Sentence, index: int) -> bool:
    """ "Hand screw the cap on", but "hand drill" is a tool."""
    return not sentence[index].has("thing") or sentence[index + 1].has("determiner", "pronoun")


def _subordinator(sentence: Sentence, index: int) -> str:
    word = sentence[index]
    if word.key == "by" and is_participle(sentence, sentence.skip(index + 1, *ADVERBS)):
        return "means"
    if word.key == "as" and sentence[index - 1].key == ",":
        return "because"
    if is_infinitive(sentence, index) or (index == 0 and word.has("purpose") and sentence[1].entry.form == "base"):
        return "purpose"
    return next((name for name in SUBORDINATORS if word.has(name)), "")
