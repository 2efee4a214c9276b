"""Turns steps into case frames."""

from collections.abc import Sequence

from animnl.language.pipeline import make_pipeline
from animnl.model.document import Step
from animnl.model.frame import ParsedStep
from animnl.packs.verbs import Lexicon, load_lexicon


def parse_steps(steps: Sequence[Step], lexicon: Lexicon | None = None) -> tuple[ParsedStep, ...]:
    """Each step is parsed on its own, by the built-in lexicon unless another is given."""
    docs = make_pipeline(lexicon or load_lexicon()).pipe((step.text for step in steps), batch_size=64)
    return tuple(ParsedStep(step, doc._.frames, doc._.unread) for step, doc in zip(steps, docs, strict=True))
