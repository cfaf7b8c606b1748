import hashlib
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from sumlab.datasets import download


class Mirror(ThreadingHTTPServer):
    """A loopback mirror of one folder, which notes what it is asked for."""

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), Handler)
        self.folder = folder
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.requests = []
        self.checksums = {}

    def publish(self, path, content):
        file = self.folder / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content)
        self.checksums[path] = hashlib.sha256(content).hexdigest()
        return file


class Handler(SimpleHTTPRequestHandler):
    def __init__(self, request, address, server):
        super().__init__(request, address, server, directory=server.folder)

    def log_request(self, *_):
        self.server.requests.append(self.path)

    def log_error(self, *_):
        pass


@pytest.fixture
def cache(tmp_path):
    return tmp_path / "cache"


@pytest.fixture(autouse=True)
def server(tmp_path, cache, monkeypatch):
    """Keep every test here off the network and out of the user's cache."""
    with Mirror(tmp_path / "mirror") as server:
        threading.Thread(target=partial(server.serve_forever, poll_interval=0.01)).start()
        monkeypatch.setenv("SUMLAB_MIRROR", server.url)
        monkeypatch.setenv("SUMLAB_DATA", str(cache))
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setattr(download, "RETRIES", 0)
        yield server
        server.shutdown()


@pytest.fixture
def mirror(server, monkeypatch):
    """A mirror whose published files replace the registered ones."""
    monkeypatch.setattr(download, "registry", lambda: server.checksums)
    return server


@pytest.fixture
def upstream(server, shared_data):
    """A mirror of the real files."""
    server.folder = shared_data / "upstream"
    return server
