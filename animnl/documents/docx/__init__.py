"""Reads Word documents."""

import re
from dataclasses import replace

from docx import Document
from docx.document import Document as WordDocument
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml.ns import qn
from lxml.etree import _Element as Element

from animnl.documents.docx.body import Body
from animnl.documents.docx.numbering import Numbering
from animnl.documents.docx.runs import text_of
from animnl.documents.docx.styles import Styles
from animnl.documents.office_files import damaged, unpacked
from animnl.documents.outline import procedures_of
from animnl.documents.particulars import Particular, particular_in
from animnl.documents.source import Source
from animnl.model.document import Procedure
from animnl.model.errors import InputError

_GAP = re.compile(r"[\t\n|•]| {2,}| [-\u2013\u2014] ")
# python-docx makes up properties, with a title, for a file that has none.
_INVENTED_BY = "python-docx"


def read(source: Source) -> list[Procedure]:
    path = source.path
    package = unpacked(path, ".docx")
    try:
        document = Document(package)
        styles = Styles(document.styles.element)
        numbers = next(iter(_related(document, RELATIONSHIP_TYPE.NUMBERING)), None)
        links = {key: rel.target_ref for key, rel in document.part.rels.items() if rel.is_external}
        blocks = Body(path, styles, Numbering(numbers, styles), links).blocks(document.element.body)
        margins, properties = _margins(document), document.core_properties
        declared = [
            Particular("code", properties.identifier),
            Particular("issue", properties.version),
            *filter(None, map(particular_in, margins)),
        ]
        title = "" if properties.last_modified_by == _INVENTED_BY else properties.title
    except (KeyError, ValueError, SyntaxError, AttributeError, TypeError) as error:
        raise damaged(path, error) from error
    if not blocks and document.inline_shapes:
        raise InputError("The document has no text, only pictures.", path, help="Type the steps, or run OCR on it.")
    return [_with_particulars(procedure, declared, title) for procedure in procedures_of(path, blocks)]


def _margins(document: WordDocument) -> list[str]:
    """Each phrase of the headers and footers."""
    texts = (
        text_of(paragraph)
        for part in _related(document, RELATIONSHIP_TYPE.HEADER, RELATIONSHIP_TYPE.FOOTER)
        for paragraph in part.iter(qn("w:p"))
    )
    return [phrase.strip() for text in texts for phrase in _GAP.split(text)]


def _related(document: WordDocument, *kinds: str) -> list[Element]:
    return [rel.target_part.element for rel in document.part.rels.values() if rel.reltype in kinds]


def _with_particulars(procedure: Procedure, declared: list[Particular], title: str) -> Procedure:
    """What the text itself says comes first, then the margins, then the file's properties."""
    outside = Procedure(procedure.path, title, ())
    for particular in declared:
        outside = particular.given_to(outside)
    return replace(
        procedure,
        title=title if title and procedure.title == procedure.path.stem else procedure.title,
        code=procedure.code or outside.code,
        issue=procedure.issue or outside.issue,
        marking=procedure.marking or outside.marking,
    )
