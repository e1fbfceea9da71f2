"""Runs the command on a real Spark, which listens on loopback only."""

import ipaddress
import os
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import pyarrow.parquet as pq
import pyspark
import pytest
import verbatim
from corpus import write_corpus
from verbatim.spark._tables import CHUNKS

COMMAND = [sys.executable, "-m", "verbatim.spark"]
SPARK_HOME = Path(pyspark.__file__).parent
READING = ["--encoding", "auto", "--max-chars", "200"]


def listening_addresses(session):
    """The addresses on which the processes of a session accept TCP connections."""
    processes = subprocess.run(["pgrep", "-s", str(session)], capture_output=True, text=True)
    sockets = set()
    for process in processes.stdout.split():
        with suppress(OSError):  # It may end at any time.
            sockets.update(os.readlink(file) for file in Path(f"/proc/{process}/fd").iterdir())
    for table in Path("/proc/net").glob("tcp*"):
        for row in map(str.split, table.read_text().splitlines()[1:]):
            if row[3] == "0A" and f"socket:[{row[9]}]" in sockets:
                words = bytes.fromhex(row[1].partition(":")[0])
                packed = b"".join(words[at : at + 4][::-1] for at in range(0, len(words), 4))
                address = ipaddress.ip_address(packed)
                yield getattr(address, "ipv4_mapped", None) or address


def run_spark(command, code=0, **environment):
    """Returns what it printed, after checking its exit code and where it listened."""
    addresses = set()
    environment = os.environ | {"SPARK_HOME": str(SPARK_HOME)} | environment
    with (
        open("spark.log", "w") as log,
        subprocess.Popen(
            command, env=environment, stdout=log, stderr=log, start_new_session=True
        ) as process,
    ):
        try:
            deadline = time.monotonic() + 600
            while process.poll() is None and time.monotonic() < deadline:
                addresses.update(listening_addresses(process.pid))
                time.sleep(0.5)
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, 9)
    printed = Path("spark.log").read_text(errors="replace")
    assert process.returncode == code, printed
    assert addresses and all(address.is_loopback for address in addresses), addresses
    assert "SparkUI" not in printed
    return printed


def versions(cli, store):
    """All that a store says of its sources, but for the time of day, with their bytes."""
    records = cli("list", "--store", store)
    with verbatim.Store(store) as opened:
        opened.verify()
        for record in records:
            del record["ingestedAt"]
            record["bytes"] = opened.materialize(record["document"]["id"])
    return sorted(records, key=repr)


def single_process_chunks(cli, descriptors):
    for descriptor in descriptors:
        if "decline" not in descriptor:
            document = descriptor["document"]
            reading = ["--as", document["format"], "--encoding", document["encoding"]]
            archive = descriptor.get("archive")
            archive = archive and {"status": None, "truncated": None} | archive
            origin = {"source": descriptor["source"], "archive": archive}
            for chunk in cli(
                "chunk", document["id"], *reading, "--max-chars", "200", "--store", "single.db"
            ):
                yield dict.fromkeys(CHUNKS.names) | chunk | origin


def test_two_executors_and_killed_tasks_give_what_one_process_gives(cli, folder):
    write_corpus(folder / "in")
    faults = folder / "faults"
    faults.mkdir()
    # One task dies with nothing published, and one with its store and chunks published. The first
    # has the older crawl, which so reaches its store after the newer one.
    killed = ["stores-part-00000.db", "sources-part-00002.parquet"]
    for name in killed:
        (faults / name).touch()
    (folder / "spark-defaults.conf").write_text(
        "spark.python.daemon.module faulty_daemon\n"
        "spark.executor.memory 512m\n"
        f"spark.executorEnv.FAULTS {faults}\n"
    )
    printed = run_spark(
        [
            *COMMAND,
            "in",
            "out",
            "--master",
            "local-cluster[2,1,1024]",
            "--partitions",
            "4",
            *READING,
        ],
        SPARK_CONF_DIR=str(folder),
        PYTHONPATH=str(Path(__file__).parent),
    )

    log = [line.split() for line in (faults / "log").read_text().splitlines()]
    assert len({executor for _, _, executor in log}) == 2
    for name in killed:
        assert [attempt for file, attempt, _ in log if file == name] == ["0", "1"]
    assert sorted(os.listdir("out")) == ["_SUCCESS", "chunks", "job.json", "sources", "stores"]
    assert sorted(os.listdir("out/stores")) == [f"part-0000{n}.db" for n in range(4)]

    descriptors = cli("ingest", folder / "in", "--unpack", *READING[:2], "--store", "single.db")
    cli("merge", *sorted(Path("out/stores").iterdir()), "--store", "merged.db")
    assert versions(cli, "merged.db") == versions(cli, "single.db")
    chunks = list(single_process_chunks(cli, descriptors))
    assert pq.read_table("out/chunks").to_pylist() == chunks
    assert len(descriptors) == 59 and len(chunks) > 300
    assert f"sources {len(descriptors)}, " in printed and f"chunks {len(chunks)}, " in printed


def test_spark_submit_runs_it_and_an_unreadable_file_sets_the_exit_code(folder):
    write_corpus(folder / "in")
    (folder / "in/dangling").symlink_to("nowhere")
    script = subprocess.check_output([*COMMAND, "--script"], text=True).strip()
    printed = run_spark(
        [SPARK_HOME / "bin/spark-submit", "--master", "local[2]", script, "in", "out"],
        code=4,
        PYSPARK_PYTHON=sys.executable,
    )
    assert "partitions 2, sources 60, " in printed and "failed 1" in printed


@pytest.mark.parametrize(
    ("words", "code", "message"),
    [
        (["gone", "out"], 4, "gone"),
        (["tides.html", "out"], 1, "needs Java"),
        (["s3://bucket/crawl", "out"], 2, "is a URL"),
        (["tides.html", "out", "--limit", "depth"], 2, "NAME=N"),
    ],
)
def test_a_mistake_is_named_without_java(words, code, message):
    done = subprocess.run(
        [*COMMAND, *words], capture_output=True, text=True, env=os.environ | {"JAVA_HOME": "/none"}
    )
    assert done.returncode == code
    assert message in done.stderr and "Traceback" not in done.stderr
    assert not Path("out").exists()
