"""The files of a review, from paths or from text."""

import io
import os
import zipfile
import zlib
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from .._arguments import described
from .._calls import decoded

# The most that a zip may unpack to, as on the command line.
MOST_BYTES = 500_000_000


def history_files(nth: int, given: object) -> list[dict[str, str]]:
    """Each file's name and text. `given` is the `nth` history: a file's text, or the path of a file, a folder or a zip."""
    if isinstance(given, str) and ("\n" in given or given.startswith("{")):
        return [{"name": f"text {nth}", "text": given}]
    if not isinstance(given, str | os.PathLike):
        hint = "; put a * before a list of them" if isinstance(given, Iterable) else ""
        raise TypeError(f"histories: each must be a str or a path, not {described(given)}{hint}")
    name = os.fspath(given)
    if Path(given).is_dir():
        return _folder_files(Path(given))
    contents = Path(given).read_bytes()
    if not contents.startswith(b"PK\x03\x04"):
        return [{"name": name, "text": decoded(contents, f"histories: {name}")}]
    try:
        archive = zipfile.ZipFile(io.BytesIO(contents))
    except zipfile.BadZipFile:
        raise ValueError(f"histories: {name}: it is a damaged zip") from None
    members = [member for member in archive.infolist() if not (member.is_dir() or _is_hidden(member.filename))]
    if sum(member.file_size for member in members) > MOST_BYTES:
        raise ValueError(f"histories: {name}: it holds over 500 MB; review fewer at once")
    return [{"name": f"{name}/{member.filename}", "text": _text(archive, member)} for member in members]


def terms_table(given: Any) -> str | None:
    """The text of a table of tournaments, from that text, a path or a DataFrame."""
    if given is None or (isinstance(given, str) and "\n" in given):
        return given
    if hasattr(given, "to_csv"):
        lists = given.map(lambda cell: "; ".join(map(str, cell)) if isinstance(cell, list | tuple) else cell)
        return str(lists.convert_dtypes().to_csv(sep="\t", index=given.index.name is not None))
    if not isinstance(given, str | os.PathLike):
        raise TypeError(f"tournaments: it must be a table's text, its path or a DataFrame, not {described(given)}")
    return decoded(Path(given).read_bytes(), f"tournaments: {os.fspath(given)}")


def _folder_files(folder: Path) -> list[dict[str, str]]:
    """One that cannot be read is left empty, as in a zip."""
    files = []
    for path in sorted(folder.rglob("*")):
        if path.is_file() and not _is_hidden(path.relative_to(folder).as_posix()):
            try:
                files += history_files(0, path)
            except (ValueError, OSError):
                files.append({"name": str(path), "text": ""})
    return files


def _is_hidden(name: str) -> bool:
    return any(part.startswith(".") and part not in (".", "..") for part in name.split("/"))


def _text(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> str:
    """It is empty if the file cannot be read, and the review then notes that the file holds no hand."""
    try:
        return decoded(archive.read(member), member.filename)
    except (ValueError, RuntimeError, zipfile.BadZipFile, zlib.error):
        return ""
