"""A server of our own on the loopback address, and requests to it."""

import http.client
import json
import shlex
import subprocess
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

# This uses every flag of `serve`.
SERVE = "serve --port 0 --host 127.0.0.1 --allow-host kinkou.test"


class Server:
    """Remembers the last session that it was given, for a request whose `session` is `None`."""

    def __init__(self, port: int) -> None:
        self.port = port
        self.session = ""

    def ask(self, path: str, body: dict[str, Any] | None = None, host: str = "localhost") -> dict[str, Any]:
        """A POST, or without a body a GET. Of a stream, this gives the last event."""
        if body is not None and body.get("session", "") is None:
            body = body | {"session": self.session}
        sent = None if body is None else json.dumps(body)
        headers = {"Content-Type": "application/json", "Host": f"{host}:{self.port}"}
        with closing(http.client.HTTPConnection("127.0.0.1", self.port, timeout=120)) as connection:
            connection.request("GET" if body is None else "POST", path, sent, headers)
            response = connection.getresponse()
            kind = response.headers.get_content_type()
            text = response.read()
        answer = json.loads(text.splitlines()[-1] if kind == "application/x-ndjson" else text)
        if isinstance(answer, dict) and isinstance(answer.get("session"), str):
            self.session = answer["session"]
        return {"status": response.status, "type": kind, "body": answer}

    def answer(self, path: str, body: dict[str, Any] | None = None) -> Any:
        """The body of an answer that must not be a refusal."""
        found = self.ask(path, body)
        assert found["status"] == 200, found
        return found["body"]


@contextmanager
def serving(kinkou: Path) -> Iterator[Server]:
    """Starts `kinkou serve`, whose first line is its address."""
    with subprocess.Popen([kinkou, *shlex.split(SERVE)], stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout is not None
            port = urlsplit(process.stdout.readline().strip()).port
            assert port, "the server did not print its address"
            yield Server(port)
        finally:
            process.kill()
