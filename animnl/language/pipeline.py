"""The spaCy pipeline: a blank English tokenizer and three components that the lexicon drives. It needs no model."""

from functools import cache

from spacy.lang.en import English
from spacy.language import Language
from spacy.tokens import Doc

from animnl.language.grammar import read_step
from animnl.language.sentences import split_sentences
from animnl.language.tagging import tag
from animnl.language.tokenizer import make_tokenizer
from animnl.packs.verbs import Lexicon

for _extension in ("tagged", "sentences", "frames", "unread"):
    Doc.set_extension(_extension, default=None, force=True)


@cache
def make_pipeline(lexicon: Lexicon) -> Language:
    """A pipeline whose documents carry `_.tagged`, `_.frames` and `_.unread`."""
    nlp = English(create_tokenizer=make_tokenizer)
    nlp.add_pipe("animnl_words").lexicon = lexicon  # type: ignore[attr-defined]
    nlp.add_pipe("animnl_sentences")
    nlp.add_pipe("animnl_frames")
    return nlp


@Language.factory("animnl_words")
class WordTagger:
    """Looks each word up in `lexicon`."""

    lexicon: Lexicon

    def __init__(self, nlp: Language, name: str) -> None:
        self.name = name

    def __call__(self, doc: Doc) -> Doc:
        doc._.tagged = tag(doc, self.lexicon)
        return doc


@Language.component("animnl_sentences")
def find_sentences(doc: Doc) -> Doc:
    doc._.sentences = split_sentences(doc._.tagged.words)
    return doc


@Language.component("animnl_frames")
def find_frames(doc: Doc) -> Doc:
    doc._.frames, doc._.unread = read_step(doc._.tagged.words, doc._.sentences)
    return doc
