"""What the words of a line tell of its part in the document."""

import re
from dataclasses import dataclass

from animnl.documents.checklists import split_checklist_line
from animnl.documents.pdf.lines import Line
from animnl.packs.verbs import load_lexicon

NOTE = re.compile(r"\W{0,4}(WARNING|CAUTION|DANGER|NOTE|NOTICE|IMPORTANT)S?(?:\s*[:!]\s*|\s*[.–—-]\s+|\W*$)", re.I)  # noqa: RUF001
CONTINUED = re.compile(r"(?:\(\s*c[oe]nt\W{0,3}(?:d|inued)?\W*|[-–—]\s*cont(?:inued|\W?d)\W*)$", re.IGNORECASE)  # noqa: RUF001
CAPTION = re.compile(r"(?:Fig(?:ure|\.)|FIG(?:URE|\.)|Table|TABLE) ?[A-Z]?[\d .-]*\d[A-Z]?(?:[.,:]|$| [-–—A-Z])")  # noqa: RUF001
CLOSE_UP = re.compile(r"FOLLOW[- ]?ON (?:TASKS?|MAINTENANCE)\s*(?::\s*|$)", re.IGNORECASE)
END = re.compile(r"END OF (?:TASK|WORK PACKAGE|TEST(?:ING)?|PROCEDURE)\W*$", re.IGNORECASE)
_LABEL = re.compile(
    r"""(?i:step)\ ?(?P<step>\d+(?:\.\d+)*[a-z]?)(?:\ ?[.,:)–—-]+\ ?|\ (?=[A-Z])|$)
    | (?P<paragraph>(?:\d{1,2}|[A-Z])-\d{1,3}(?:\.\d{1,2})?)(?:\ ?[.,](?:\ (?=[A-Z\d])|$)|\ (?=[A-Z]{3}))
    | \((?P<bracketed>\d{1,3}(?:\.\d)?|[a-z]|(?P<twice>[a-z])(?P=twice)|[ivx]{2,4})\)(?![.,;:])["”]?\ ?
    | (?P<dotted>\d{1,3}(?:\.\d{1,3})+)(?:[.)]\ |\ (?=[A-Z](?:[a-z]{2}|[A-Z]{2}|o\b)))
    | (?P<number>\d{1,4}[a-z]?)(?:\.?\)\ ?|\ ?\.(?!\d)\ ?|[,:]\ (?=[A-Z][a-z])|\ [–—-]\ (?=[A-Z]))
    | (?P<letter>[a-zA-Z]|(?P<double>[a-z])(?P=double)|[ivx]{2,4})(?:\ ?[.)]\ |\.(?=[A-Z][a-z]))""",  # noqa: RUF001
    re.VERBOSE,
)
_BULLET = re.compile(r"(?:[-*+–—o] (?=[A-Z])|[-*] |[•◦▪‣·●○■□☐☑☒❑➢►✓] ?|\[[ xX]?\] ?)")  # noqa: RUF001
_LEAD = re.compile(
    r"(?:if|when|while|after|before|once|using|with|from|on|in|at|to|for|under|inside|as|during|prior|starting|working)\b"
)
_ADVERBS = re.compile(
    r"(?:(?:(?!(?:ap|sup|assemb)ply|assembly)\w+ly|then|now|next|first|always|never|do not|hand|spot),?[ -])+"
)
_CLAUSE = re.compile(r"[.,;:(]| (?:that|which|if|when|until|so|where|while|as|to|and|before|after|whether) ")
_FINITE = re.compile(r"\b(?:is|are|was|were|will|shall|must|may|can|should|has|have)\b")
_SHORT = 30
_POINTER = re.compile(r"(?:For [^.]*?, )?(?:[Ss]ee|[Rr]efer to) ")
_SENTENCE_END = re.compile(r"(?<=[A-Za-z)]{2}|\d\))(?:\. (?=[A-Z])|: )")
_IN_SENTENCE_CASE = re.compile(r"\S+ [a-z]")
_VERB_PLACE = re.compile(
    r"(?!The |All |Both |Each |Only )[A-Z][a-z]+(?<![^s]s)(?<!ing) "
    r"(?:(?:the|an?|all|both|each) |(?:[a-z-]+ ){1,3}\(\d+\)(?! \w+s\b))"
)
_TAKES_CLAUSE = re.compile(r"\w+ (?:sure|certain)\b|(?:[ei]nsure|verify|check|confirm)\b")
_RUN_IN = re.compile(r"(?:[A-Z][\w/()'’-]*,? (?:(?:of|on|and|or|the|to|for|in) )*){0,7}[A-Z(][\w/()-]*[.:] (?=[A-Z])")  # noqa: RUF001


@dataclass(frozen=True)
class Marker:
    """What begins a list entry. `style` is the same for the entries of one list; `rest` is the text that follows."""

    style: str
    label: str
    rest: str


def marker_of(line: Line) -> Marker | None:
    text = line.text
    bullet = _BULLET.match(text)
    text = text[bullet.end() :] if bullet else text
    if found := _LABEL.match(text):
        style = str(found.lastgroup)
        label = found[style]
        case = "1" if label[0].isdigit() else "A" if label.isupper() else "a"
        return Marker(style + case if style in ("bracketed", "letter") else style, label, text[found.end() :])
    if bullet:
        return Marker("bullet", "", text)
    return _bare_marker(line)


def _bare_marker(line: Line) -> Marker | None:
    """A label with no full stop or bracket is known by the tab that follows it."""
    if len(line.words) < 3 or not re.match(r"(?:\d{1,3}|[a-z]) [A-Z][a-z]", line.text):
        return None
    label, first, second = line.words[:3]
    if first.left - label.right < max(0.35 * line.size, 1.5 * (second.left - first.right)):
        return None
    return Marker("number" if label.text.isdigit() else "lettera", label.text, line.text.partition(" ")[2])


def is_finished(text: str) -> bool:
    return text.rstrip("\"'”’) ").endswith((".", "!", "?", ":"))  # noqa: RUF001


def is_check(text: str) -> bool:
    """Whether it is a checklist line, with a leader or a dash between its challenge and its response."""
    return bool(re.search(r"\.{3}|(?:\. ){3}| [-–—] |—", text) and split_checklist_line(text))  # noqa: RUF001


def is_shouted(text: str) -> bool:
    """In capitals, but for the odd letter that OCR misread."""
    text = CONTINUED.sub("", text)
    return bool(re.search(r"[A-Z]{3}", text)) and sum(map(str.islower, text)) * 15 <= sum(map(str.isupper, text))


def is_title_case(text: str) -> bool:
    words = re.findall(r"\b[A-Za-z]{4,}", text)
    return bool(words) and all(word[0].isupper() or word in ("with", "from") for word in words)


def is_instruction(text: str) -> bool:
    """Whether the first sentence, after any run-in heading, tells the reader to do something."""
    run_in = _RUN_IN.match(text)
    if run_in and not text.isupper():
        text = text[run_in.end() :]
    sentence = re.split(r"(?<=[a-z)]{2})\. (?=[A-Z])", text, maxsplit=1)[0].lower()
    if not _LEAD.match(sentence):
        return _commands(sentence)
    return any(_commands(clause) for clause in re.split(r"[,)] ", sentence)[1:])


def holds_instruction(text: str, labelled: bool) -> bool:
    """Whether a sentence tells the reader to do something, other than look elsewhere, with a known verb or not. Long
    prose with no label often ends in advice, so only its first sentence counts."""
    if is_instruction(text) and not _POINTER.match(text):
        return True
    sentences = _SENTENCE_END.split(text)[: None if labelled or len(text.split()) <= _SHORT else 1]
    return any(
        is_instruction(sentence) or _has_unknown_verb(sentence)
        for sentence in sentences
        if not _POINTER.match(sentence) and _IN_SENTENCE_CASE.match(sentence)
    )


def _has_unknown_verb(sentence: str) -> bool:
    """A word stands where a verb would, before an article or a part with its callout, and no other verb follows."""
    return bool(_VERB_PLACE.match(sentence)) and not _LEAD.match(sentence.lower()) and not _FINITE.search(sentence)


def _commands(clause: str) -> bool:
    adverbs = _ADVERBS.match(clause)
    clause = clause[adverbs.end() :] if adverbs else clause
    verb = re.match(r"(?:re-?(?=\w{4}))?([a-z]+)(?= (?!of )|\.?$|, )", clause)
    if verb is None or not {verb[0], verb[1]} & load_lexicon().verbs.keys():
        return bool(re.match(r"make (?:sure|certain) ", clause))
    return bool(_TAKES_CLAUSE.match(clause)) or not _FINITE.search(_CLAUSE.split(clause, maxsplit=1)[0])
