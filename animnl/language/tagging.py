"""Looks a step's tokens up, with misspellings mended and each measure or citation as one word."""

from dataclasses import dataclass

from spacy.attrs import IDX, LENGTH  # type: ignore[import-not-found]
from spacy.tokens import Doc

from animnl.language.citations import Cited, find_citations
from animnl.language.joining import join_words
from animnl.language.measures import Measure, find_measures
from animnl.language.spelling import likely_word
from animnl.language.vocabulary import look_up, make_entry
from animnl.language.words import END, Sentence, Word
from animnl.model.frame import Citation, Correction, Quantity
from animnl.packs.verbs import Lexicon

_LONGEST_ABBREVIATION = 5


@dataclass(frozen=True)
class Tagged:
    """All the words of a step, and what was found on the way."""

    words: Sentence
    quantities: tuple[Quantity, ...]
    references: tuple[Citation, ...]
    corrections: tuple[Correction, ...]


def tag(doc: Doc, lexicon: Lexicon) -> Tagged:
    text = doc.text
    mixed = not text.isupper()
    pieces = ((text[start : start + length], start) for start, length in doc.to_array([IDX, LENGTH]).tolist())
    tokens = [
        Word(piece, start, look_up(piece.lower(), lexicon), mixed and piece.isupper())
        for piece, start in pieces
        if not piece.isspace()
    ]
    citations = find_citations(text, lexicon)
    cited = {at for citation in citations for at in range(*citation.span)}
    measures = [one for one in find_measures(text, lexicon) if not cited or cited.isdisjoint(range(*one.span))]
    wholes = [*(_measure(text, one) for one in measures), *(_citation(text, one) for one in citations)]
    tokens = _with_wholes(tokens, wholes) if wholes else tokens
    corrections = _mend(tokens, lexicon)
    seconds = {one.quantity.also.span for one in measures if one.quantity and one.quantity.also}
    return Tagged(
        Sentence(join_words(tokens, text, lexicon), text, lexicon),
        tuple(one.quantity for one in measures if one.quantity and one.span not in seconds),
        tuple(reference for citation in citations for reference in citation.references),
        corrections,
    )


def _measure(text: str, measure: Measure) -> Word:
    written = text[slice(*measure.span)]
    timed = measure.quantity is not None and measure.quantity.dimension == "time"
    key = " ".join(written.lower().split()).removesuffix(".")
    word = Word(written, measure.span[0], make_entry(key, "measure", *(["duration"] if timed else [])))
    word.quantity = measure.quantity
    return word


def _citation(text: str, citation: Cited) -> Word:
    entry = make_entry(citation.references[0].kind, "citation", "abstract", "heading")
    word = Word(text[slice(*citation.span)], citation.span[0], entry)
    word.references = citation.references
    return word


def _with_wholes(tokens: list[Word], wholes: list[Word]) -> list[Word]:
    """The tokens, with each of `wholes` in the place of those that it covers exactly."""
    ends = {token.end for token in tokens}
    by_start = {whole.start: whole for whole in wholes if whole.end in ends}
    words: list[Word] = []
    for token in tokens:
        if not words or token.start >= words[-1].end:
            words.append(by_start.get(token.start, token))
    return words


def _mend(tokens: list[Word], lexicon: Lexicon) -> tuple[Correction, ...]:
    """Puts its likely word in the place of each misspelt token. Capitals inside a sentence mark a name, which stays."""
    corrections = []
    for index, token in enumerate(tokens):
        if token.entry.known or token.shouted:
            continue
        before = tokens[index - 1] if index else END
        opens = before.has("end", "punctuation") and before.key not in (",", "(", '"')
        abbreviation = token.text.isupper() and len(token.text) <= _LONGEST_ABBREVIATION
        if abbreviation or not (token.text.islower() or token.text.isupper() or (opens and token.text[1:].islower())):
            continue
        as_verb = opens or before.has("sequence", "manner", "lead", "negation")
        as_verb |= index + 1 < len(tokens) and tokens[index + 1].has("determiner", "pronoun")
        if meant := likely_word(token.key, as_verb, lexicon):
            tokens[index] = Word(token.text, token.start, look_up(meant, lexicon))
            corrections.append(Correction(token.span, meant))
    return tuple(corrections)
