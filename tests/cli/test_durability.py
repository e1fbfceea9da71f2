"""The store under kills, Ctrl-C, a full disk, damage and other processes.

VERBATIM_TEST_KILLS=200 runs the long series of seeded kills.
"""

import hashlib
import json
import os
import random
import resource
import shutil
import signal
import sqlite3
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from conftest import ROOT

KILLS = int(os.environ.get("VERBATIM_TEST_KILLS", "4"))
BRIEF = ["--json", "--fields", "document.id"]
PIPES = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}


def make_sources(folder, count, size):
    """Writes sources of which every other one has text, and returns their bytes by id."""
    generator = random.Random(folder.name)
    folder.mkdir()
    sources = {}
    for number in range(count):
        data = generator.randbytes(size)
        if number % 2:
            data = f"<d>kelp {data[: size // 20].hex(' ', 2)}</d>".encode()
        (folder / f"{number:04}").write_bytes(data)
        sources["sha256:" + hashlib.sha256(data).hexdigest()] = data
    return sources


def ids_in(output):
    whole_lines = output.split(b"\n")[:-1]
    return {
        record["document"]["id"] for record in map(json.loads, whole_lines) if "document" in record
    }


def listed(verbatim, *options):
    return ids_in(verbatim("list", "--json", *options).stdout)


def wait_until(condition, process):
    while process.poll() is None and not condition():
        time.sleep(0.0005)


def heed_ctrl_c():
    """A job that a shell runs in the background ignores it."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def size_of(path):
    try:
        return path.stat().st_size
    except FileNotFoundError:
        return -1


@pytest.fixture(scope="module")
def corpus(tmp_path_factory):
    folder = tmp_path_factory.mktemp("durability") / "corpus"
    return folder, make_sources(folder, 600, 60_000)


@pytest.mark.parametrize("seed", range(KILLS))
def test_what_was_reported_survives_a_kill(verbatim, tmp_path, corpus, seed):
    folder, sources = corpus
    generator = random.Random(seed)
    store, output = tmp_path / "verbatim.db", tmp_path / "reported"
    # Half of the kills wait for a report, so that on any machine some have something to lose.
    watched, size = [(store, 0), (output, generator.randrange(40_000))][seed % 2]
    with output.open("wb") as stdout:
        process = verbatim.start(
            "ingest",
            folder,
            *BRIEF,
            "--jobs",
            generator.choice("124"),
            stdout=stdout,
            stderr=subprocess.PIPE,
        )
    wait_until(lambda: size_of(watched) > size, process)
    time.sleep(generator.random() ** 2 * 0.08)
    process.kill()
    process.communicate()

    verbatim("verify")
    assert ids_in(output.read_bytes()) <= listed(verbatim)
    verbatim("ingest", folder, "--no-index")
    assert listed(verbatim) == set(sources)
    hits = verbatim("search", "kelp", "--top", "1000", "--json", "--fields", "documentId").records
    assert len({hit["documentId"] for hit in hits}) == len(hits) == len(sources) // 2
    store.unlink()


@pytest.fixture(scope="module")
def opaque_in_format_1(tmp_path_factory):
    """The store of format 1, and in it many more names of XML that it holds to be opaque."""
    path = tmp_path_factory.mktemp("format-1") / "store.db"
    shutil.copyfile(ROOT / "tests/fixtures/format-1/store.db", path)
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("DELETE FROM versions WHERE name != 'latin.xml'")
        database.executemany(
            "INSERT INTO versions SELECT NULL, ?, source, ingested_at, seen_at, 'raw', '', '', 1, "
            "'auto', '', '', '', '' FROM versions WHERE name = 'latin.xml'",
            [(f"copy-{number}",) for number in range(400)],
        )
    return path


@pytest.mark.parametrize("seed", range(KILLS))
def test_migration_and_refresh_survive_a_kill(verbatim, tmp_path, opaque_in_format_1, seed):
    def formats():
        return {r["source"]: r["document"]["format"] for r in verbatim("list", "--json").records}

    shutil.copyfile(opaque_in_format_1, tmp_path / "verbatim.db")
    names, output = formats().keys(), tmp_path / "reported"
    with output.open("wb") as stdout:
        process = verbatim.start("refresh", "--json", stdout=stdout, stderr=subprocess.PIPE)
    wait_until(lambda: size_of([tmp_path / "verbatim.db-wal", output][seed % 2]) > 0, process)
    time.sleep(random.Random(seed).random() ** 2 * 0.005)
    process.kill()
    process.communicate()

    verbatim("verify")
    after = formats()
    assert after.keys() == names
    assert all(
        after[json.loads(line)["source"]] == "xml" for line in output.read_bytes().split(b"\n")[:-1]
    )
    verbatim("refresh")
    assert formats() == dict.fromkeys(names, "xml")


@pytest.mark.parametrize("seed", range(KILLS))
def test_a_sync_survives_a_kill(verbatim, tmp_path, seed):
    make_sources(tmp_path / "in", 200, 2000)
    verbatim("ingest", "--sync", "in")
    before = listed(verbatim)
    generator = random.Random(seed)
    for path in sorted((tmp_path / "in").iterdir()):
        change = generator.randrange(4)
        if change == 0:
            path.unlink()
        elif change == 1:
            path.rename(path.with_suffix(".moved"))
        elif change == 2:
            path.write_text(f"<d>wrack {path.name}</d>")
    process = verbatim.start("ingest", "--sync", "in", **PIPES)
    wait_until(lambda: size_of(tmp_path / "verbatim.db-wal") > 0, process)
    time.sleep(generator.random() ** 2 * 0.01)
    process.kill()
    process.communicate()

    verbatim("verify")
    assert before <= listed(verbatim)
    verbatim("ingest", "--sync", "in")
    current = {
        r["source"]: r["document"]["id"]
        for r in verbatim("list", "--json").records
        if r["latest"] and "retiredAt" not in r
    }
    assert current == {
        str(path): "sha256:" + hashlib.sha256(path.read_bytes()).hexdigest()
        for path in (tmp_path / "in").iterdir()
    }


def test_a_merge_that_was_killed_can_be_repeated(verbatim, tmp_path, corpus):
    verbatim("ingest", corpus[0], "--no-index", "--store", "other.db")
    process = verbatim.start("merge", "other.db", "--json", **PIPES)
    process.stdout.readline()
    process.kill()
    process.communicate()
    verbatim("verify")
    verbatim("merge", "other.db")
    assert (
        verbatim("list", "--json").stdout
        == verbatim("list", "--json", "--store", "other.db").stdout
    )


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_ctrl_c_keeps_what_was_reported_and_leaves_one_file(verbatim, tmp_path, corpus, stop):
    folder, sources = corpus
    process = verbatim.start(
        "ingest", *[folder] * 1000, *BRIEF, bufsize=0, preexec_fn=heed_ctrl_c, **PIPES
    )
    first = process.stdout.readline()
    process.send_signal(stop)
    rest, message = process.communicate(timeout=30)
    assert process.returncode == -stop
    assert b"interrupted" in message
    assert [path.name for path in tmp_path.iterdir()] == ["verbatim.db"]
    assert set() < ids_in(first + rest) <= listed(verbatim) <= set(sources)
    verbatim("verify")


def test_ctrl_c_ends_an_ingest_that_waits_for_a_pipe(verbatim, tmp_path):
    (tmp_path / "a").write_bytes(b"a")
    with verbatim.start(
        "ingest", "a", "-", *BRIEF, stdin=subprocess.PIPE, preexec_fn=heed_ctrl_c, **PIPES
    ) as process:
        reported = ids_in(process.stdout.readline())
        process.send_signal(signal.SIGINT)
        assert process.wait(timeout=30) == -signal.SIGINT
    assert listed(verbatim) == reported != set()


def test_a_full_disk_is_exit_4_and_loses_nothing(verbatim, tmp_path, corpus):
    folder, sources = corpus
    verbatim("ingest", folder / "0000")
    before = listed(verbatim)

    def limit_file_size():
        resource.setrlimit(resource.RLIMIT_FSIZE, (10_000_000, 10_000_000))

    process = verbatim.start("ingest", folder, *BRIEF, preexec_fn=limit_file_size, **PIPES)
    output, message = process.communicate()
    assert process.returncode == 4
    assert b"verbatim.db" in message
    verbatim("verify")
    assert before | ids_in(output) <= listed(verbatim) < set(sources)
    verbatim("ingest", folder)
    assert listed(verbatim) == set(sources)


@pytest.mark.parametrize("read_only", ["verbatim.db", "."])
def test_a_read_only_store_is_read_and_searched_and_never_written(verbatim, tmp_path, read_only):
    verbatim("ingest", "-", "--name", "a", stdin=b"<d>kelp a</d>")
    verbatim("ingest", "-", "--name", "b", "--no-index", stdin=b"<d>kelp b</d>")
    before = (tmp_path / "verbatim.db").read_bytes()
    run = verbatim.heeding_permissions
    (tmp_path / read_only).chmod(0o555)
    try:
        for command in [["ingest", "-"], ["remove", "a"]]:
            done = run(*command, stdin=b"new")
            assert (done.code, "read-only" in done.stderr) == (4, True), done.stderr
        assert run("materialize", "a").stdout == b"<d>kelp a</d>"
        assert run("verify").code == 0
        assert run("search", "kelp", "--json").stdout.count(b"\n") == 2
    finally:
        (tmp_path / read_only).chmod(0o755)
    assert [path.name for path in tmp_path.iterdir()] == ["verbatim.db"]
    assert (tmp_path / "verbatim.db").read_bytes() == before


VICTIM = random.Random(7).randbytes(2_200_000)
HARMS = {
    "a flipped bit": None,
    "a cut piece": "UPDATE pieces SET data = substr(data, 1, 100) WHERE id = 4",
    "a lost piece": "DELETE FROM pieces WHERE id = 3",
    "swapped pieces": "UPDATE pieces SET id = -id WHERE id IN (2, 3);"
    "UPDATE pieces SET id = 5 + id WHERE id < 0",
    "a shorter length": "UPDATE sources SET length = 1048576 WHERE id = 2",
    "a wild length": "UPDATE sources SET length = -1 WHERE id = 2",
    "the pieces of another": "UPDATE sources SET first_piece = 1 WHERE id = 2",
}


def store_victim(verbatim):
    for name, data in [("before", b"before"), ("victim", VICTIM), ("after", b"after")]:
        verbatim("ingest", "-", "--name", name, stdin=data)


def check_damage_is_named_and_repaired(verbatim, tmp_path):
    assert "victim" in verbatim("verify", code=5).stderr
    done = verbatim("materialize", "victim", code=5)
    assert (done.stdout, "damaged" in done.stderr) == (b"", True)
    verbatim("materialize", "victim", "-o", "copy", code=5)
    verbatim("describe", "sha256:" + hashlib.sha256(VICTIM).hexdigest(), code=5)
    verbatim("materialize", "--all", "-o", "out", code=5)
    assert not (tmp_path / "copy").exists()
    assert sorted(path.name for path in (tmp_path / "out").iterdir()) == ["after", "before"]

    assert b"1 repaired" in verbatim("ingest", "-", "--name", "victim", stdin=VICTIM).stdout
    for name, data in [("before", b"before"), ("victim", VICTIM), ("after", b"after")]:
        assert verbatim("materialize", name).stdout == data


@pytest.mark.parametrize("harm", HARMS)
def test_damage_is_named_never_returned_and_repaired_by_ingest(verbatim, tmp_path, harm):
    store = tmp_path / "verbatim.db"
    store_victim(verbatim)
    if HARMS[harm]:
        with closing(sqlite3.connect(store)) as database:
            database.executescript(HARMS[harm])
    else:
        image = bytearray(store.read_bytes())
        image[image.index(VICTIM[1_500_000:1_500_016])] ^= 1
        store.write_bytes(image)
    check_damage_is_named_and_repaired(verbatim, tmp_path)
    verbatim("verify")


def test_a_lost_page_costs_one_source_and_merge_gives_a_clean_file(verbatim, tmp_path):
    store = tmp_path / "verbatim.db"
    store_victim(verbatim)
    image = bytearray(store.read_bytes())
    page = image.index(VICTIM[1_500_000:1_500_016]) // 8192 * 8192
    image[page : page + 8192] = bytes(8192)
    store.write_bytes(image)
    check_damage_is_named_and_repaired(verbatim, tmp_path)
    assert "`merge` it into a new store" in verbatim("verify", code=5).stderr
    verbatim("merge", "verbatim.db", "--store", "clean.db")
    verbatim("verify", "--store", "clean.db")
    assert listed(verbatim, "--store", "clean.db") == listed(verbatim)


def test_damage_anywhere_never_gives_wrong_bytes_or_a_crash(verbatim, tmp_path):
    sources = make_sources(tmp_path / "in", 2, 200)
    verbatim("ingest", "in")
    image = (tmp_path / "verbatim.db").read_bytes()
    in_use = [place for place, byte in enumerate(image) if byte]
    for place in random.Random(4).sample(in_use, 4 * KILLS):
        store = f"--store={place}.db"
        verbatim.write(
            f"{place}.db", image[:place] + bytes([image[place] ^ 0x21]) + image[place + 1 :]
        )
        is_clean = verbatim("verify", store, code=None).code == 0
        for stored, data in sources.items():
            done = verbatim("materialize", stored, store, code=None)
            assert (done.code, done.stdout) in [
                (0, data),
                *[(4, b""), (5, b"")] * (not is_clean),
            ], place
        for command in [["search", "kelp"], ["list"], ["ingest", "in"], ["remove", "in/0001"]]:
            assert 0 <= verbatim(*command, store, code=None).code <= 5, place


def test_a_new_store_ignores_the_journal_of_a_deleted_one(verbatim, tmp_path):
    (tmp_path / "a").write_bytes(b"a")
    with verbatim.start(
        "ingest", "a", "-", *BRIEF, stdin=subprocess.PIPE, preexec_fn=heed_ctrl_c, **PIPES
    ) as process:
        process.stdout.readline()
        process.kill()
    (tmp_path / "verbatim.db").unlink()
    assert size_of(tmp_path / "verbatim.db-wal") > 0
    assert ids_in(verbatim("ingest", "-", *BRIEF, stdin=b"b").stdout) == listed(verbatim)


def test_writers_and_readers_share_a_store_from_its_creation(verbatim, tmp_path):
    shared = make_sources(tmp_path / "shared", 20, 5000)
    own = [make_sources(tmp_path / f"own{number}", 20, 5000) for number in range(4)]

    def work(number):
        verbatim("ingest", "shared", f"own{number}", *["--no-index"] * (number % 2))
        for turn, (stored, data) in enumerate(list(own[number].items())[:3]):
            verbatim("search", "kelp")
            assert verbatim("materialize", stored).stdout == data
            verbatim("ingest", "-", "--name", f"note{number}", stdin=b"<d>kelp %d</d>" % turn)
            verbatim("verify")
            verbatim("remove", f"note{number}")

    with ThreadPoolExecutor(len(own)) as pool:
        list(pool.map(work, range(len(own))))
    assert listed(verbatim) == set(shared).union(*own)
    assert len(verbatim("search", "kelp", "--top", "99", "--json").records) == 50
