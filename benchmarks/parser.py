"""Times the parser against spaCy's en_core_web_sm on the same steps, and shows how time and memory grow with the text.

    python benchmarks/parser.py [GUIDES.jsonl] [--peer MODEL] [--steps N]

Each line of the file is a guide with `steps`; with no file, the steps of `corpora/` are repeated. MODEL is the name of
an installed model, or a folder with one somewhere under it. Times are CPU time on one thread, the best of three runs
that take turns, after start-up. Every run of the parser starts with no word remembered. Exits 1 if a target is missed.
"""

import argparse
import gc
import json
import os
import sys
import time
import tracemalloc
from collections.abc import Callable
from functools import partial
from itertools import cycle, islice
from pathlib import Path

# The peer's BLAS reads these when it is imported. More threads would only add to its CPU time.
os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1", BLIS_NUM_THREADS="1")

import spacy
from spacy.language import Language

from animnl.documents.readers import read_procedure
from animnl.language.parser import parse_steps
from animnl.language.spelling import likely_word
from animnl.language.vocabulary import look_up
from animnl.model.document import Step

RUNS = 3
LEAST_SPEED_UP = 2
GROWTH, MOST_GROWTH = 10, 12
PEER_BATCH = 256


def read_texts(guides: Path | None) -> list[str]:
    if guides:
        return [text for line in guides.read_text(encoding="utf-8").splitlines() for text in json.loads(line)["steps"]]
    paths = sorted((Path(__file__).parents[1] / "corpora").glob("*/procedure.md"))
    return [step.text for path in paths for step in read_procedure(path).steps]


def parse_warm(texts: list[str]) -> object:
    return parse_steps([Step(number, number, text) for number, text in enumerate(texts, 1)])


def parse(texts: list[str]) -> object:
    look_up.cache_clear()
    likely_word.cache_clear()
    return parse_warm(texts)


def best_times(*jobs: Callable[[], object]) -> list[float]:
    def seconds(job: Callable[[], object]) -> float:
        gc.collect()
        start = time.process_time()
        job()
        return time.process_time() - start

    runs = [[seconds(job) for job in jobs] for _ in range(RUNS)]
    return [min(times) for times in zip(*runs, strict=True)]


def peak_bytes(texts: list[str]) -> int:
    tracemalloc.start()
    parse_warm(texts)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def load_peer(model: str) -> Language:
    found = next(Path(model).rglob("config.cfg"), None)
    try:
        return spacy.load(found.parent if found else model)
    except OSError:
        sys.exit(f"There is no spaCy model '{model}'. docs/english.md says how to install one.")


def compare(texts: list[str], peer: Language) -> bool:
    def run_peer(without: list[str]) -> object:
        return list(peer.pipe(texts, batch_size=PEER_BATCH, disable=without))

    list(peer.pipe(texts[:20]))
    parse(texts)
    own, *others = best_times(partial(parse, texts), partial(run_peer, []), partial(run_peer, ["ner"]))
    print(f"{len(texts)} steps, {sum(len(text.split()) for text in texts)} words")
    print(f"{'animnl':32}{len(texts) / own:6.0f} steps/s")
    for name, seconds in zip(("en_core_web_sm", "en_core_web_sm, no entities"), others, strict=True):
        print(f"{name:32}{len(texts) / seconds:6.0f} steps/s   animnl is {seconds / own:.1f} times as fast")
    return others[0] / own >= LEAST_SPEED_UP


def grow(name: str, small: list[str], large: list[str]) -> bool:
    """Words are remembered here, since looking them up afresh would flatter the larger text. The small text's time is
    the mean of ten runs, so that both are timed for as long."""
    parse_warm(small)
    smaller, larger = best_times(lambda: [bool(parse_warm(small)) for _ in range(GROWTH)], partial(parse_warm, large))
    ratios = larger / (smaller / GROWTH), peak_bytes(large) / peak_bytes(small)
    print(f"{name:32}{ratios[0]:6.1f} times the time, {ratios[1]:.1f} times the peak memory")
    return max(ratios) <= MOST_GROWTH


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("guides", type=Path, nargs="?")
    parser.add_argument("--peer", default="en_core_web_sm")
    parser.add_argument("--steps", type=int, default=400)
    options = parser.parse_args()
    known = read_texts(options.guides)
    texts = list(islice(cycle(known[:: max(len(known) // options.steps, 1)]), options.steps))
    fast = compare(texts, load_peer(options.peer))
    few = texts[:: GROWTH // 2]
    long = [" ".join(texts[start : start + 4])[:990] for start in range(0, len(few), 4)]
    more = grow(f"{GROWTH} times the steps", few, few * GROWTH)
    longer = grow(f"steps {GROWTH} times as long", long, [" ".join([text] * GROWTH) for text in long])
    return 0 if fast and more and longer else 1


if __name__ == "__main__":
    sys.exit(main())
