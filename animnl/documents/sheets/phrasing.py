"""Words the cells of one row as one step, so that the parser sees the values in them."""

import re
from collections.abc import Mapping

from animnl.documents.checklists import split_checklist_line
from animnl.documents.sheets.columns import wording
from animnl.packs.verbs import load_lexicon

_SENTENCE_END = re.compile(r"(?<=[a-z)\d]{2})[.!](?= [A-Z])")
_LONGEST_CHALLENGE = 6
_LONGEST_HEADING = 5


def checklist_line(challenge: str, response: str) -> str:
    challenge, response = challenge.rstrip(" .:…_"), re.sub(r"^(?:\.{2,}|[…_ ])+", "", response)
    return f"{challenge} ..... {response}" if challenge and response else challenge or response


def is_heading(text: str) -> bool:
    """Whether words that stand alone among challenges and responses name a part of the list, and ask for nothing."""
    words = text.split()
    if len(words) > _LONGEST_HEADING or text.endswith((".", "!")) or split_checklist_line(text):
        return False
    return words[0].lower() not in load_lexicon().verbs


def is_response(text: str) -> bool:
    """Whether a cell reads as a setting or a command, and not as a name or a code."""
    word, lexicon = _verb(text), load_lexicon()
    return (text.isupper() and word.isalpha()) or word in lexicon.verbs or "state" in lexicon.classes.get(word, ())


def step_text(values: Mapping[str, str]) -> str:
    """`values` holds the row's filled cells by role."""
    action, challenge, response = (values.get(role, "") for role in ("action", "challenge", "response"))
    taken = next((role for role, verbs in wording().takes.items() if _verb(action) in verbs), None)
    if challenge and not response and not (_is_sentence(action) or _has_object(action) or _mentions(action, challenge)):
        text = _checklist_step(challenge, action, values)
    elif not action:
        text = _checklist_step(challenge, response, values)
    elif not challenge and response and taken:
        text = _instruction(action, {**values, "response": "", taken: values.get(taken) or response})
    elif not challenge and not _mentions(action, response) and not _is_sentence(action):
        text = action if split_checklist_line(action) else _checklist_step(action, response, values)
    elif challenge and len(action.split()) == 1:
        as_state = taken == "expected"
        text = _instruction(
            f"{action} {challenge}", {**values, "response": "", "expected": response} if as_state else values
        )
    else:
        named = _mentions(action, challenge)
        text = _instruction(action if named else _extended(action, f"({challenge})"), values)
    who = values.get("who", "")
    return f"{who}: {text}" if who and text and not text.lower().startswith(who.lower()) else text


def _checklist_step(challenge: str, response: str, values: Mapping[str, str]) -> str:
    for role, template in wording().responses.items():
        value = values.get(role, "")
        if _mentions(response, value):
            continue
        if response.lower() in wording().takes[role]:
            response = template.format(value)
        else:
            response = ", then ".join(filter(None, (response, template.format(value))))
    extras = [wording().joined[role].format(values[role]) for role in ("tool", "quantity") if role in values]
    return " ".join([checklist_line(challenge, response), *extras])


def _instruction(text: str, values: Mapping[str, str]) -> str:
    """Values that the first sentence's verb takes are joined to it; the others follow as sentences."""
    following = []
    for role in ("quantity", "response", "expected", "torque", "tool"):
        value = values.get(role, "")
        if _mentions(text, value):
            continue
        is_clause = role == "expected" and ((len(value.split()) > 1 and value[0].isalpha()) or " is " in text)
        if role not in wording().takes or (_verb(text) in wording().takes[role] and not is_clause):
            text = _extended(text, wording().joined[role].format(value))
        else:
            following.append(wording().apart[role].format(value))
    return " ".join(f"{sentence.rstrip('.')}." for sentence in (text, *following)) if following else text


def _extended(text: str, words: str) -> str:
    """With `words` at the end of its first sentence."""
    found = _SENTENCE_END.search(text)
    end = found.start() if found else len(text.rstrip(".!"))
    return f"{text[:end]} {words}{text[end:]}"


def _verb(text: str) -> str:
    return text.partition(" ")[0].lower()


def _mentions(text: str, value: str) -> bool:
    padded, wanted = (" ".join(re.findall(r"\w+(?:\.\d+)?", each.lower())) for each in (text, value))
    return not wanted or f" {wanted} " in f" {padded} "


def _has_object(text: str) -> bool:
    """True of "Remove bolts", but not of the responses "Remove and discard", "SHUT OFF" or "Check level"."""
    lexicon, (verb, noun, *_) = load_lexicon(), [*text.lower().split(), "", ""]
    if text.isupper() or verb not in lexicon.verbs or verb in wording().takes["expected"]:
        return False
    return noun.isalpha() and not noun.endswith("ly") and lexicon.classes.get(noun, set()) <= lexicon.noun_classes


def _is_sentence(text: str) -> bool:
    """Whether an instruction has an article after its verb, or is too long to be a challenge or a response."""
    words = text.lower().split()
    classes = load_lexicon().classes.get(words[1], ()) if len(words) > 1 else ()
    return len(words) > _LONGEST_CHALLENGE or "determiner" in classes
