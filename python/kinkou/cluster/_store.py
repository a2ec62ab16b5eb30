"""A job's folder: a manifest of its inputs, and a Parquet file for each shard."""

import contextlib
import hashlib
import json
import os
import re
import uuid
from collections.abc import Mapping
from typing import Any, TypeAlias

import fsspec
import pyarrow
import pyarrow.parquet

from .._arguments import described
from .._calls import encode

Folder: TypeAlias = str | os.PathLike[str]

FORMAT = "kinkou-job"
VERSION = 1
# Readers of Parquet folders pass over names that start with `_` or `.`.
MANIFEST = "_manifest.json"
# In a shard's footer, this marker is followed by a SHA-256 in hexadecimal.
CHECKSUM_MARKER = b"kinkou-sha256:"
BLANK_CHECKSUM = b"0" * 64
# A file of the job's under the name that it is first written with.
DRAFT = re.compile(r"\.(_manifest\.json|part-\d+\.parquet)\.[0-9a-f]{32}")


def _with_checksum(contents: bytes, label: bytes) -> bytes:
    """Sets a file's checksum to the SHA-256 of its label and of all its other bytes."""
    head, marker, tail = contents.rpartition(CHECKSUM_MARKER)
    tail = tail[len(BLANK_CHECKSUM) :]
    return head + marker + hashlib.sha256(label + head + marker + tail).hexdigest().encode() + tail


def parquet(table: pyarrow.Table, label: bytes) -> bytes:
    """Writes a shard's file. Parquet's own checksums leave out the footer, so this adds one for the whole file."""
    sink = pyarrow.BufferOutputStream()
    with pyarrow.parquet.ParquetWriter(sink, table.schema, compression="zstd", store_schema=False) as writer:
        writer.write_table(table)
        writer.add_key_value_metadata({"kinkou": CHECKSUM_MARKER + BLANK_CHECKSUM})
    return _with_checksum(bytes(sink.getvalue()), label)


def _difference(found: Any, wanted: Any, path: str) -> str:
    """Where two unequal JSON values first differ."""
    if isinstance(found, dict) and isinstance(wanted, dict):
        key = next(key for key in wanted | found if found.get(key, ...) != wanted.get(key, ...))
        return _difference(found.get(key), wanted.get(key), f"{path}.{key}")
    if isinstance(found, list) and isinstance(wanted, list) and len(found) == len(wanted):
        place = next(place for place, item in enumerate(found) if item != wanted[place])
        return _difference(found[place], wanted[place], f"{path}[{place}]")
    return f"`{path[1:]}` is {found!s:.60} there and {wanted!s:.60} here"


class Store:
    """Opens a folder for a job, and refuses one that holds anything else."""

    def __init__(
        self,
        folder: Folder,
        job: str,
        inputs: Mapping[str, object],
        shards: int,
        storage_options: Mapping[str, Any] | None,
    ) -> None:
        if not isinstance(folder, str | os.PathLike):
            raise TypeError(f"folder: it must be a str or a path, not {described(folder)}")
        self.files, self.path = fsspec.url_to_fs(os.fspath(folder), **(storage_options or {}))
        self.shards = shards
        self.inputs = json.loads(encode(inputs))
        manifest = {"format": FORMAT, "version": VERSION, "job": job, "inputs": self.inputs, "shards": shards}
        text = json.dumps(manifest, sort_keys=True).encode()
        if self.files.isfile(self.path):
            raise ValueError(f"folder: {folder} is a file")
        self.files.makedirs(self.path, exist_ok=True)
        self.files.invalidate_cache(self.path)
        listed = self.files.ls(self.path, detail=False) if self.files.exists(self.path) else []
        self._names = {path.rstrip("/").rpartition("/")[2] for path in listed}
        if MANIFEST in self._names:
            text = self._check(manifest, folder)
        elif any(not name.startswith(".") for name in self._names):
            raise ValueError(f"folder: {folder} holds other files; name a new or an empty one")
        else:
            self._write(MANIFEST, text)
        # A process that is killed outright cannot remove its draft.
        for name in filter(DRAFT.fullmatch, self._names):
            with contextlib.suppress(OSError):
                self.files.rm_file(f"{self.path}/{name}")
        self._digest = hashlib.sha256(text).hexdigest()

    def _read(self, name: str) -> bytes:
        return bytes(self.files.cat_file(f"{self.path}/{name}"))

    def _check(self, manifest: dict[str, object], folder: Folder) -> bytes:
        """Gives the manifest as it was stored, which may spell the same numbers in another way."""
        text = self._read(MANIFEST)
        try:
            found = dict(json.loads(text))
        except (ValueError, TypeError):
            raise ValueError(f"folder: the manifest in {folder} is damaged; nothing was changed") from None
        if found != manifest:
            raise ValueError(f"folder: {folder} holds another job: {_difference(found, manifest, '')}")
        return text

    def _write(self, name: str, contents: bytes) -> None:
        draft = f"{self.path}/.{name}.{uuid.uuid4().hex}"
        try:
            self.files.pipe_file(draft, contents)
            self._move(draft, f"{self.path}/{name}")
        finally:
            # The draft is still there after a copy, and after any failure.
            with contextlib.suppress(OSError):
                self.files.rm_file(draft)
        self._names.add(name)

    def _move(self, draft: str, path: str) -> None:
        """fsspec's general `mv` takes `[`, `*` and `?` for wildcards, so it is used only where it is a plain rename."""
        if type(self.files).mv is fsspec.AbstractFileSystem.mv:
            self.files.cp_file(draft, path)
        else:
            self.files.mv(draft, path)

    def _name(self, shard: int) -> str:
        return f"part-{shard:06}.parquet"

    def label(self, shard: int) -> bytes:
        """Identifies the job and the shard. It goes into the checksum, so a file from elsewhere fails the check."""
        return f"{self._digest} {shard}".encode()

    def save(self, shard: int, contents: bytes) -> None:
        self._write(self._name(shard), contents)

    def load(self, shard: int) -> bytes | None:
        """`None` if the shard is missing, damaged or another job's."""
        try:
            contents = self._read(self._name(shard)) if self._name(shard) in self._names else b""
        except FileNotFoundError:
            return None
        return contents if contents == _with_checksum(contents, self.label(shard)) else None


def rows(contents: bytes, columns: list[str] | None = None) -> pyarrow.Table:
    """Reads the table in a shard's file, which must already have been checked."""
    return pyarrow.parquet.ParquetFile(pyarrow.BufferReader(contents)).read(columns, use_threads=False)
