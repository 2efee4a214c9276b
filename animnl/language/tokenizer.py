"""spaCy's tokenizer with rules for manuals: "PB-2", "hand-tighten", "5/16" and "N·m" each stay one token."""

import re

from spacy.lang.en import English
from spacy.language import Language
from spacy.tokenizer import Tokenizer  # type: ignore[import-not-found]

_MARKS = r"""'{2,3}|\+\+|\.{2,}|[()\[\]{}<>"“”″'‘’`*_,;:!?…•|]"""  # noqa: RUF001
# A long run of marks comes off in one piece, since the tokenizer scans the rest again for each piece.
_LONGEST_RUN = 200
_RUN = rf"[^\w\s]{{8,{_LONGEST_RUN}}}"
_PREFIX = re.compile(rf"^(?:{_RUN}|{_MARKS})")
_SUFFIX = re.compile(rf"(?:['’][sS]|{_RUN}|{_MARKS}|\.)$")  # noqa: RUF001
_INFIX = re.compile(r"\.{2,}|-{2,}|[()\[\]—…;!?|]|(?<=\D)[,:]|[,:](?=\D)|(?<=[a-z]{2}|.\))\.(?=[A-Z][a-z])")
_ABBREVIATIONS = (
    "e.g.",
    "i.e.",
    "approx.",
    "fig.",
    "Fig.",
    "No.",
    "no.",
    "NO.",
    "FIG.",
    "Para.",
    "ref.",
    "Ref.",
    "para.",
    "vs.",
    "dia.",
)


def make_tokenizer(nlp: Language) -> Tokenizer:
    contractions = {
        text: pieces
        for text, pieces in English.Defaults.tokenizer_exceptions.items()
        if len(pieces) > 1 and re.fullmatch(r"[A-Za-z]+['’][a-z]+", text)  # noqa: RUF001
    }
    shouted = {
        text.upper(): [{"ORTH": text[:-3].upper()}, {"ORTH": text[-3:].upper()}]
        for text in contractions
        if text[-3] + text[-1] == "nt"
    }
    return Tokenizer(
        nlp.vocab,
        rules=contractions | shouted | {text: [{"ORTH": text}] for text in _ABBREVIATIONS},
        prefix_search=_PREFIX.search,
        suffix_search=lambda text: _SUFFIX.search(text, max(len(text) - _LONGEST_RUN, 0)),
        infix_finditer=_INFIX.finditer,
    )
