"""A cell's value as its number format shows it (ECMA-376 part 1, 18.8.31)."""

import re
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

_TOKEN = re.compile(
    r'"[^"]*"|[\\_*].|\[[^\]]*\]|general|am/pm|y+|m+|d+|h+|s+|(?:[#0]+ +)?[?#]+/[?#\d]+|[#0?.][#0?,.]*(?:e[+-]0+)?|.',
    re.IGNORECASE,
)
_NUMBER = re.compile(r"general|@|\.?[#0?].*", re.IGNORECASE)
_DATE_CODES = {"yy": "%y", "yyyy": "%Y", "mmm": "%b", "mmmm": "%B", "ddd": "%a", "dddd": "%A", "am/pm": "%p"}
# Excel shows this built-in format in the order of the reader's own country.
_LOCAL_DATES = ("mm-dd-yy", "m/d/yy")
_DAY_ZERO = datetime(1899, 12, 31)
_ROUNDING = Context(prec=1000, rounding=ROUND_HALF_UP)


def shown(value: object, code: str) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return _number(value, code[:255])
    if isinstance(value, timedelta):
        return _moment(_DAY_ZERO + value, code)
    if isinstance(value, time):
        return _moment(datetime.combine(_DAY_ZERO, value), code)
    if isinstance(value, date):
        moment = value if isinstance(value, datetime) else datetime.combine(value, time())
        return _moment(moment, "yyyy-mm-dd" if code in _LOCAL_DATES else code)
    return "" if value is None else str(value)


def _sections(code: str) -> list[list[str]]:
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(code or "General"):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    return sections


def _literal(token: str) -> str:
    if token.startswith("[$"):
        return token[2:-1].split("-")[0]
    return "" if token[0] in "[_*" else token.strip('"').removeprefix("\\")


def _number(value: float, code: str) -> str:
    sections = _sections(code)
    chosen = 1 if value < 0 and len(sections) > 1 else 2 if value == 0 and len(sections) > 2 else 0
    tokens = sections[chosen]
    size = abs(value) * 100 ** min(tokens.count("%"), 1)
    places = [index for index, token in enumerate(tokens) if _NUMBER.fullmatch(token)]
    texts = [_digits(size, token) if index in places else _literal(token) for index, token in enumerate(tokens)]
    if len(places) > 1:
        # A mask such as 000-0000 is filled from the right.
        digits = f"{size:.0f}".zfill(sum(tokens[index].count("0") for index in places))
        for index in reversed(places):
            width = len(digits) if index == places[0] else len(tokens[index])
            digits, texts[index] = digits[:-width], digits[-width:]
    return ("-" if value < 0 and not chosen else "") + "".join(texts).strip()


def _digits(size: float, pattern: str) -> str:
    if pattern.lower() in ("general", "@"):
        return f"{size:.15g}"
    if "/" in pattern:
        return _fraction(size, pattern)
    mantissa, _, exponent = pattern.lower().partition("e")
    whole, _, decimals = mantissa.rstrip(",").partition(".")
    if exponent:
        return f"{size:.{len(decimals)}E}"
    thousands = len(mantissa) - len(mantissa.rstrip(","))
    rounded = Decimal(f"{size / 1000**thousands:.15g}").quantize(Decimal(10) ** -len(decimals), context=_ROUNDING)
    before, _, after = f"{rounded:{',' if ',' in whole else ''}f}".partition(".")
    after = after.rstrip("0").ljust(decimals.count("0"), "0")
    return before.zfill(whole.count("0")) + (f".{after}" if after else "")


def _fraction(size: float, pattern: str) -> str:
    below = pattern.partition("/")[2]
    whole = int(size) if " " in pattern else 0
    if below.isdigit() and int(below):
        over, under = round((size - whole) * int(below)), int(below)
    else:
        over, under = Fraction(size - whole).limit_denominator(10 ** len(below) - 1).as_integer_ratio()
    if over in (0, under):
        return str(whole + bool(over))
    return f"{whole or ''} {over}/{under}".strip()


def _moment(moment: datetime, code: str) -> str:
    tokens = _sections(code)[0]
    codes = [token.lower() for token in tokens]
    fields = [index for index, token in enumerate(codes) if token.strip("[]")[:1] in tuple("ymdhs")]
    letters = "".join(codes[index].strip("[]")[0] for index in fields)
    seconds = round((moment - _DAY_ZERO).total_seconds())
    hour = (moment.hour % 12 or 12) if "am/pm" in codes else moment.hour
    values = {"y": moment.year, "m": moment.month, "d": moment.day, "h": hour, "s": moment.second}
    texts = [
        moment.strftime(_DATE_CODES[token.lower()]) if token.lower() in _DATE_CODES else _literal(token)
        for token in tokens
    ]
    for place, index in enumerate(fields):
        token, letter = codes[index], letters[place]
        if re.fullmatch(r"\[(h+|m+|s+)\]", token):
            texts[index] = str(seconds // {"h": 3600, "m": 60, "s": 1}[letter]).zfill(len(token) - 2)
        elif token not in _DATE_CODES and token[0] != "[":
            minutes = letter == "m" and (letters[:place].endswith("h") or letters[place + 1 :].startswith("s"))
            texts[index] = str(moment.minute if minutes else values[letter]).zfill(min(len(token), 2))
    return "".join(texts).strip()
