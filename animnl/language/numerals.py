"""Numbers as manuals write them: "1,200", "2,5", ".75", "1 1/2", "1½", "-40"."""

import re
import unicodedata

_VULGAR = "½¼¾⅛⅜⅝⅞"
# In "remove 4 3/8 inch bolts" the first number is a count, so only a small one is taken for a whole part.
_WHOLE = r"[12] |\d{1,3}-|(?<=to )\d{1,3} "
NUMERAL = (
    rf"(?:(?:{_WHOLE})?\d{{1,3}}/\d{{1,3}}|(?:\d{{1,3}} ?)?[{_VULGAR}]"
    r"|[1-9]\d{0,2}(?:,\d{3}){1,3}(?:\.\d{1,9})?|\d{1,9}(?:[.,]\d{1,9})?|\.\d{1,9})(?!\d)"
)
_FRACTION = re.compile(rf"(?:(\d+)[ -]?)??(?:(\d+)/(\d+)|([{_VULGAR}]))")
_THOUSANDS = re.compile(r"[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?")


def read_numeral(numeral: str) -> tuple[float, float] | None:
    """The value of text that `NUMERAL` matched, and the size of its last digit; None for a fraction over zero."""
    if fraction := _FRACTION.fullmatch(numeral):
        whole, above, below, vulgar = fraction.groups()
        if vulgar:
            above, below = unicodedata.normalize("NFKD", vulgar).split("\u2044")
        return (int(whole or 0) + int(above) / int(below), 1 / int(below)) if int(below) else None
    plain = numeral.replace(",", "" if _THOUSANDS.fullmatch(numeral) else ".")
    return float(plain), 10.0 ** -len(plain.partition(".")[2])
