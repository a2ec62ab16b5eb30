"""The small files that the recorded calls read."""

import io
import zipfile
from pathlib import Path

from common import store

HAND = """PokerStars Hand #7: Tournament #1, $1+$0.10 USD Hold'em No Limit - Level V (500/1,000) - 2024/01/02 3:04:05 ET
Table '1 1' 6-max Seat #1 is the button
Seat 1: Al (12,000 in chips, $2 bounty)
Seat 4: Bo (10,000 in chips, $2 bounty)
Seat 6: Cy (15,000 in chips, $2 bounty)
Bo: posts small blind 500
Cy: posts big blind 1,000
*** HOLE CARDS ***
Dealt to Cy [Ah Ad]
Al: folds
Bo: raises 9,000 to 10,000 and is all-in
Cy: folds
*** SUMMARY ***
"""
THROWS = "rock,paper\nrock,scissors\npaper,rock\nscissors,scissors\n" * 4
RANKS = "AKQJT98765432"
GRID = "".join(f"{rank} {' '.join(str(75 - 3 * (row + n)) for n in range(13))}\n" for row, rank in enumerate(RANKS))
TABLE = [["", "a", "b", "c"], ["a", "0", "2", "-1"], ["b", "-2", "0", "3"], ["c", "1", "-3", "0"]]


def workbook() -> bytes:
    """The least that an xlsx file needs, with `TABLE` on the sheet `Chart`."""
    office = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    link = '<Relationships><Relationship Id="r1" Type="' + office + '/{}" Target="{}"/></Relationships>'
    cells = ("".join(f'<c t="inlineStr"><is><t>{cell}</t></is></c>' for cell in row) for row in TABLE)
    rows = "".join(f"<row>{row}</row>" for row in cells)
    sheets = '<sheets><sheet name="Chart" sheetId="1" r:id="r1"/></sheets>'
    parts = {
        "_rels/.rels": link.format("officeDocument", "xl/workbook.xml"),
        "xl/workbook.xml": f'<workbook xmlns:r="{office}">{sheets}</workbook>',
        "xl/_rels/workbook.xml.rels": link.format("worksheet", "worksheets/sheet1.xml"),
        "xl/worksheets/sheet1.xml": f"<worksheet><sheetData>{rows}</sheetData></worksheet>",
    }
    contents = io.BytesIO()
    with zipfile.ZipFile(contents, "w") as archive:
        for name, text in parts.items():
            archive.writestr(zipfile.ZipInfo(name), text)
    return contents.getvalue()


def write(folder: Path) -> None:
    texts = {
        "hand.txt": HAND,
        "throws.csv": THROWS,
        "letters.csv": "a,b\nb,b\nc,a\n" * 4,
        "grid.txt": GRID,
        "structures.txt": "1>2\n1>2 2>3\n",
    }
    for name, text in texts.items():
        store.write_bytes(folder / name, text.encode())
    store.write_bytes(folder / "game.xlsx", workbook())
