"""Writes small workbooks, with no more parts than a reader needs."""

import io
from collections.abc import Mapping, Sequence
from datetime import date
from xml.sax.saxutils import escape, quoteattr
from zipfile import ZIP_DEFLATED, ZipFile

Sheets = Mapping[str, Sequence[Sequence[object]]]
FAR_CORNER = '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'
_OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
_MAIN = f'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main" xmlns:r="{_OFFICE}"'
_DATE_STYLE = '<cellXfs><xf/><xf numFmtId="16"/></cellXfs>'


def zipped(parts: Mapping[str, str]) -> bytes:
    stream = io.BytesIO()
    with ZipFile(stream, "w", ZIP_DEFLATED) as archive:
        for name, text in parts.items():
            archive.writestr(name, text.encode(errors="replace"))
    return stream.getvalue()


def unzipped(data: bytes) -> dict[str, str]:
    with ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}


def _relationships(kind: str, targets: list[str]) -> str:
    each = "".join(
        f'<Relationship Id="r{at}" Type="{_OFFICE}/{kind}" Target="{target}"/>'
        for at, target in enumerate(targets)
    )
    return f"<Relationships>{each}</Relationships>"


def _xlsx_cell(place: str, cell: object) -> str:
    if isinstance(cell, date):
        return f'<c r="{place}" s="1"><v>{(cell - date(1899, 12, 30)).days}</v></c>'
    if isinstance(cell, str):
        return cell and f'<c r="{place}" t="inlineStr"><is><t>{escape(cell)}</t></is></c>'
    return f'<c r="{place}"><v>{cell}</v></c>'


def xlsx(sheets: Sheets, merged: Sequence[str] = (), more: str = "") -> bytes:
    """Each sheet also gets the `merged` ranges, such as "A1:B1", and `more` rows as XML."""
    paths = [f"worksheets/sheet{at}.xml" for at in range(len(sheets))]
    names = "".join(
        f'<sheet name={quoteattr(name)} sheetId="{at + 1}" r:id="r{at}"/>'
        for at, name in enumerate(sheets)
    )
    parts = {
        "_rels/.rels": _relationships("officeDocument", ["xl/workbook.xml"]),
        "xl/workbook.xml": f"<workbook {_MAIN}><sheets>{names}</sheets></workbook>",
        "xl/_rels/workbook.xml.rels": _relationships("worksheet", paths),
        "xl/styles.xml": f"<styleSheet {_MAIN}>{_DATE_STYLE}</styleSheet>",
    }
    merges = "".join(f'<mergeCell ref="{it}"/>' for it in merged)
    for path, rows in zip(paths, sheets.values(), strict=True):
        xml = f"<worksheet {_MAIN}><sheetData>"
        for number, row in enumerate(rows, 1):
            cells = (_xlsx_cell(f"{chr(65 + at)}{number}", cell) for at, cell in enumerate(row))
            xml += f'<row r="{number}">{"".join(cells)}</row>'
        parts[f"xl/{path}"] = (
            f"{xml}{more}</sheetData><mergeCells>{merges}</mergeCells></worksheet>"
        )
    return zipped(parts)


def _ods_cell(cell: object, rows: int) -> str:
    start = f'<table:table-cell table:number-rows-spanned="{rows}"'
    if isinstance(cell, date):
        return f'{start} office:value-type="date" office:date-value="{cell}"/>'
    if not isinstance(cell, str):
        return f'{start} office:value-type="float" office:value="{cell}"/>'
    text = f'{start} office:value-type="string"><text:p>{escape(cell)}</text:p></table:table-cell>'
    return text if cell else f"{start}/>"


def ods(sheets: Sheets, merged: Sequence[str] = (), more: str = "") -> bytes:
    spans = {it[:2]: int(it[4:]) - int(it[1]) + 1 for it in merged}
    xml = ""
    for name, rows in sheets.items():
        xml += f"<table:table table:name={quoteattr(name)}>"
        for number, row in enumerate(rows, 1):
            cells = (
                _ods_cell(it, spans.get(f"{chr(65 + at)}{number}", 1)) for at, it in enumerate(row)
            )
            xml += f"<table:table-row>{''.join(cells) or '<table:table-cell/>'}</table:table-row>"
        xml += f"{more}</table:table>"
    spaces = " ".join(
        f'xmlns:{it}="urn:oasis:names:tc:opendocument:xmlns:{it}:1.0"'
        for it in ("office", "table", "text")
    )
    body = f"<office:body><office:spreadsheet>{xml}</office:spreadsheet></office:body>"
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": f"<office:document-content {spaces}>{body}</office:document-content>",
        }
    )
