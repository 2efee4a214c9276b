import pytest

from animnl.documents.readers import read_procedure


@pytest.fixture
def read(tmp_path):
    def write_and_read(content, suffix=".txt", lines=False):
        path = tmp_path / f"job{suffix}"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_procedure(path, lines)

    return write_and_read
