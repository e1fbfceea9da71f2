"""What `remove` leaves in the store's files, and what it does to other processes."""

import hashlib
import random
import sqlite3
import subprocess
from contextlib import closing

import pytest


def store_secrets(verbatim):
    """Stores a source among others, and returns all that would give it away."""
    chance = random.Random(1)
    words = ["".join(chance.choices("bcdfghjklmnpqrstvwxz", k=14)) for _ in range(300)]
    secret = f"<d>{' '.join(words)}</d>".encode()
    noise = chance.randbytes(50_000)
    for number in range(60):
        verbatim.write(f"in/{number:02}", f"<d>kelp {chance.randbytes(900).hex(' ', 4)}</d>")
    verbatim.write("in/30-payroll", secret)
    verbatim.write("in/31-payroll", noise)
    verbatim("ingest", "in")
    hashes = [hashlib.sha256(data).hexdigest().encode() for data in (secret, noise)]
    return [b"payroll", noise[20_000:20_016], *hashes, *(word[4:].encode() for word in words)]


def traces(verbatim, secrets):
    # Another process reads, since closing a file here would drop the locks of a connection.
    files = list(verbatim.folder.glob("verbatim.db*"))
    image = subprocess.run(["cat", *files], capture_output=True, check=True).stdout
    return [secret for secret in secrets if secret in image]


@pytest.mark.parametrize("is_open_elsewhere", [False, True])
def test_nothing_of_a_removed_source_can_be_read(verbatim, tmp_path, is_open_elsewhere):
    secrets = store_secrets(verbatim)
    assert traces(verbatim, secrets) == secrets
    with closing(sqlite3.connect(tmp_path / "verbatim.db")) as other:
        if is_open_elsewhere:
            other.execute("SELECT count(*) FROM versions").fetchall()
        verbatim("remove", "in/30-payroll", "in/31-payroll")
        assert traces(verbatim, secrets) == []
    verbatim("verify")
    assert (
        len({r["source"] for r in verbatim("search", "kelp", "--top=99", "--json").records}) == 60
    )


def test_a_reader_that_prevents_erasure_is_named_and_a_second_run_finishes(verbatim, tmp_path):
    secrets = store_secrets(verbatim)
    with closing(sqlite3.connect(tmp_path / "verbatim.db")) as other:
        other.execute("BEGIN")
        other.execute("SELECT count(*) FROM versions").fetchall()
        done = verbatim("remove", "in/30-payroll", "in/31-payroll", code=4)
        assert "another process is reading it" in done.stderr
        other.rollback()
        assert "another process" not in verbatim("remove", "in/30-payroll", code=4).stderr
        assert traces(verbatim, secrets) == []


def test_restoring_passes_over_what_is_removed_meanwhile(verbatim, tmp_path):
    for number in range(1500):
        verbatim.write(f"in/{'a' if number < 1400 else 'z'}/{number:0100}", b"\0%d" % number)
    verbatim("ingest", "in")
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with verbatim.start("materialize", "--all", "-o", "out", "--json", **pipes) as restoring:
        restoring.stdout.readline()  # It now waits for us, with a full pipe.
        verbatim("remove", "in/z")
        _, message = restoring.communicate()
    assert restoring.returncode == 0, message
    assert [path.name for path in (tmp_path / "out").iterdir()] == ["a"]
