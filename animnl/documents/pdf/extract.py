"""Takes the words out of a PDF, with their places, through PDFium."""

import ctypes
import math
import re
import unicodedata
from collections import Counter
from contextlib import closing
from pathlib import Path

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from animnl.documents.limits import require_size
from animnl.documents.pdf.lines import Page, Word, lines_of
from animnl.model.errors import InputError

MAX_MB = 300
MAX_PAGES = 5_000
MAX_PAGE_CHARACTERS = 50_000
MAX_CHARACTERS = 10_000_000
NEEDS_TEXT = "Run OCR on a scan, or export the PDF again from its source."
_FEW_WORDS = 60
_PICTURE_SHARE = 0.15
_MANY_SHAPES = 200
_BOLD = re.compile(rb"bold|black|heavy|demi", re.IGNORECASE)
_LIGATURES = {code: unicodedata.normalize("NFKC", chr(code)) for code in range(0xFB00, 0xFB07)}
# PDFium gives a hyphen that ends a line as U+0002 or U+FFFE.
_SPELLING = _LIGATURES | dict.fromkeys((0x02, 0xAD, 0x2010, 0x2011, 0xFFFE), "-") | {0x200B: "", 0xFEFF: ""}
# Symbol fonts put their bullets and boxes in the private use area.
_SYMBOL = re.compile("[\x7f\ue000-\uf8ff]")
# An en dash that was written for Windows and printed on a Mac.
_MISPRINTED_DASH = "ñ"


def pages_of(path: Path) -> list[Page]:
    require_size(path, MAX_MB)
    try:
        with closing(pdfium.PdfDocument(path)) as document:
            pages = _pages(document, path)
    except pdfium.PdfiumError as error:
        if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
            raise InputError("The PDF is encrypted.", path, help="Save a copy with no password.") from error
        raise InputError("The file is corrupt, or is not a PDF.", path, help="Export it again.") from error
    if not any(page.lines for page in pages):
        cause = "The PDF has no text: its pages are empty, or are only images."
        raise InputError(cause, path, help=NEEDS_TEXT)
    return pages


def _pages(document: pdfium.PdfDocument, path: Path) -> list[Page]:
    advice = "Split it into parts."
    if len(document) > MAX_PAGES:
        raise InputError(f"The PDF has more than the limit of {MAX_PAGES:,} pages.", path, help=advice)
    pages = []
    total = 0
    for index in range(len(document)):
        with closing(document[index]) as page, closing(page.get_textpage()) as text:
            count = text.count_chars()
            total += count
            if count > MAX_PAGE_CHARACTERS:
                raise InputError(
                    f"Page {index + 1} has more than the limit of {MAX_PAGE_CHARACTERS:,} characters.", path
                )
            if total > MAX_CHARACTERS:
                raise InputError(
                    f"The PDF has more than the limit of {MAX_CHARACTERS:,} characters.", path, help=advice
                )
            words = _words(text)
            pages.append(_upright(index + 1, page.get_bbox(), words))
            pages[-1].is_picture = len(words) <= _FEW_WORDS and _is_drawn(page)
    return pages


def _is_drawn(page: pdfium.PdfPage) -> bool:
    """Whether images cover much of the page, or it has the many shapes of text that was turned into outlines."""
    area = 0.0
    for count, thing in enumerate(page.get_objects([raw.FPDF_PAGEOBJ_IMAGE, raw.FPDF_PAGEOBJ_PATH]), 1):
        if thing.type == raw.FPDF_PAGEOBJ_IMAGE:
            left, bottom, right, top = _bounds_on_page(thing)
            area += (right - left) * (top - bottom)
        if area > _PICTURE_SHARE * page.get_width() * page.get_height() or count > _MANY_SHAPES:
            return True
    return False


def _bounds_on_page(thing: pdfium.PdfObject) -> tuple[float, float, float, float]:
    bounds: tuple[float, float, float, float] = thing.get_bounds()
    while thing := thing.container:
        bounds = thing.get_matrix().on_rect(*bounds)
    return bounds


def _turned(x: float, y: float, turn: int) -> tuple[float, float]:
    """A point, measured along and down from text that runs `turn` right angles anticlockwise."""
    return ((x, -y), (y, x), (-x, y), (-y, -x))[turn]


def _span(left: float, bottom: float, right: float, top: float, turn: int) -> tuple[float, float]:
    return ((left, right), (bottom, top), (-right, -left), (-top, -bottom))[turn]


def _words(text: pdfium.PdfTextPage) -> list[tuple[int, Word]]:
    """Each word, with the direction in which it runs. Slanted text, such as a watermark, is left out."""
    found: list[tuple[int, Word]] = []
    word: Word | None = None
    turn = 0
    handle, box = text.raw, raw.FS_RECTF()
    for index in range(text.count_chars()):
        character = chr(min(raw.FPDFText_GetUnicode(handle, index), 0x10FFFF)).translate(_SPELLING)
        character = _SYMBOL.sub("•", character)
        if not character.strip() or not character.isprintable():
            word = None
            continue
        raw.FPDFText_GetLooseCharBox(handle, index, box)
        left, right = _span(box.left, box.bottom, box.right, box.top, turn)
        if word and word.left - 1 <= left < word.right + 0.3 * word.size:
            word.text += character
            word.right = max(right, word.right)
        elif begun := _begin(text, index, character, box):
            turn, word = begun
            found.append(begun)
    return found


def _begin(text: pdfium.PdfTextPage, index: int, character: str, box: raw.FS_RECTF) -> tuple[int, Word] | None:
    matrix, x, y, font = raw.FS_MATRIX(), ctypes.c_double(), ctypes.c_double(), ctypes.create_string_buffer(128)
    raw.FPDFText_GetMatrix(text, index, matrix)
    turns = math.atan2(matrix.b, matrix.a) / (math.pi / 2)
    size = abs(raw.FPDFText_GetFontSize(text, index)) * math.hypot(matrix.c, matrix.d)
    if not size >= 1 or abs(turns - round(turns)) > 0.1:
        return None
    turn = round(turns) % 4
    raw.FPDFText_GetCharOrigin(text, index, x, y)
    raw.FPDFText_GetFontInfo(text, index, font, len(font), None)
    left, right = _span(box.left, box.bottom, box.right, box.top, turn)
    return turn, Word(character, left, right, _turned(x.value, y.value, turn)[1], size, bool(_BOLD.search(font.value)))


def _upright(number: int, box: tuple[float, float, float, float], found: list[tuple[int, Word]]) -> Page:
    """The page, turned so that most of its words are level, and with only those."""
    turn = Counter(turn for turn, _ in found).most_common(1)[0][0] if found else 0
    (x0, y0), (x1, y1) = _turned(box[0], box[1], turn), _turned(box[2], box[3], turn)
    words = [word for direction, word in found if direction == turn]
    for word in words:
        word.left -= min(x0, x1)
        word.right -= min(x0, x1)
        word.baseline -= min(y0, y1)
        word.text = "-" if word.text == _MISPRINTED_DASH else word.text
    # OCR reads the upright rules of a box as tall letters.
    sizes = sorted(word.size for word in words)
    words = [word for word in words if word.text not in ("I", "|", "l") or word.size < 1.5 * sizes[len(sizes) // 2]]
    return Page(number, abs(x1 - x0), abs(y1 - y0), lines_of(number, words))
