"""Planning, resuming and bad input, with the tasks run in this process to save starting Spark."""

import os
import random
from pathlib import Path

import pyarrow.parquet as pq
import pytest
import verbatim
from corpus import response, write_corpus
from verbatim.spark import Options, run
from verbatim.spark._plan import InputFile, divide


class InProcess:
    """As much of a SparkContext as a job uses."""

    def __init__(self, cores=3, before_tasks=lambda: None):
        self.defaultParallelism = cores
        self.before_tasks = before_tasks

    def parallelize(self, items, _slices):
        self.items = items
        return self

    def map(self, task):
        self.before_tasks()
        self.items = [task(item) for item in self.items]
        return self

    def collect(self):
        return self.items


@pytest.fixture(autouse=True)
def corpus(folder):
    write_corpus(folder / "in")


def rows(table):
    return pq.read_table(table).to_pylist()


def test_partitions_keep_the_order_and_share_the_weight():
    chance = random.Random(1)
    for _ in range(500):
        sizes = [int(10 ** chance.uniform(0, 7)) for _ in range(chance.randint(1, 60))]
        files = [InputFile(str(number), size) for number, size in enumerate(sizes)]
        count = chance.randint(1, 12)
        partitions = divide(files, count)
        assert [file for partition in partitions for file in partition.files] == files
        assert len(partitions) == min(count, len(files))
        assert divide(files, len(partitions)) == partitions
        weights = [file.weight for file in files]
        heaviest = max(sum(file.weight for file in partition.files) for partition in partitions)
        assert heaviest <= sum(weights) / count + 2 * max(weights)


def test_the_tables_do_not_depend_on_the_partitions():
    one = run(InProcess(), "in", "one", partitions=1)
    many = run(InProcess(), ["in", "in/page-01.html"], "many", partitions=1000)
    assert (one.partitions, many.partitions) == (1, 35)
    assert rows("one/chunks") == rows("many/chunks")
    assert rows("one/sources") == rows("many/sources")
    assert one.chunks == many.chunks == len(rows("one/chunks"))


def test_a_second_run_does_only_what_is_missing():
    totals = run(InProcess(cores=3), "in", "out")
    chunks = rows("out/chunks")
    os.remove("out/chunks/part-00001.parquet")
    for store in Path("out/stores").iterdir():
        os.utime(store, (0, 0))
    assert run(InProcess(cores=8), "in", "out") == totals
    assert rows("out/chunks") == chunks
    redone = [store.name for store in Path("out/stores").iterdir() if store.stat().st_mtime > 0]
    assert redone == ["part-00001.db"]


def test_another_job_is_refused_the_same_output():
    run(InProcess(), "in", "out")
    with pytest.raises(verbatim.UsageError, match="differs in its options and partitions"):
        run(InProcess(), "in", "out", Options(max_chars=99), partitions=2)
    Path("in/new.html").write_text("<p>a")
    with pytest.raises(verbatim.UsageError, match="differs in its input"):
        run(InProcess(), "in", "out")


def test_every_source_is_accounted_for():
    Path("bad").mkdir()
    os.mkfifo("bad/a-pipe")
    Path("bad/cut.warc").write_bytes(
        response("http://site.test/", b"<p>a", 1)
        + response("http://site.test/cut", b"<p>b" * 9, 1)[:-20]
    )
    Path("bad/deep.html").write_text("<div>" * 9)
    Path("bad/open.html").write_text("<title>T</title><p>a<script>")
    totals = run(InProcess(), "bad", "out", Options(limits={"depth": 5}))
    assert (totals.sources, totals.declined, totals.failed, totals.chunks) == (5, 1, 2, 2)
    pipe, page, cut, deep, unclosed = rows("out/sources")
    assert pipe["error"]["code"] == "not-a-file"
    assert (page["source"], page["chunks"]) == ("http://site.test/", 1)
    assert cut["source"].endswith("cut.warc") and cut["error"]
    assert deep["decline"]["code"] == "limit-exceeded"
    assert (unclosed["title"], len(unclosed["warnings"])) == ("T", 1)


def test_a_revisit_is_resolved_in_its_partition_or_else_by_merging():
    Path("crawls").mkdir()
    Path("crawls/1.warc").write_bytes(response("http://site.test/", b"<p>a", 1))
    revisit = b"Type: revisit\r\nWARC-Refers-To: <urn:test:1:http://site.test/>"
    Path("crawls/2.warc").write_bytes(
        response("http://site.test/copy", b"", 2).replace(b"Type: response", revisit)
    )
    run(InProcess(), "crawls", "one", partitions=1)
    assert [(r["source"], r["text"], r["archive"]["status"]) for r in rows("one/chunks")] == [
        ("http://site.test/", "a", 200),
        ("http://site.test/copy", "a", 200),
    ]
    run(InProcess(), "crawls", "two", partitions=2)
    assert rows("two/sources")[1]["warnings"][0]["code"] == "missing-original"
    with verbatim.Store("merged.db") as store:
        store.merge(sorted(Path("two/stores").iterdir(), reverse=True))
        assert store.materialize("http://site.test/copy") == b"<p>a"


def test_a_file_that_an_executor_cannot_see_fails_the_task():
    with pytest.raises(FileNotFoundError, match="does not see .*a.warc.gz"):
        run(InProcess(before_tasks=lambda: os.remove("in/a.warc.gz")), "in", "out")
    assert not Path("out/stores").exists() and not Path("out/_SUCCESS").exists()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("in", "in/out"), "lies within the input"),
        (("tides.html", "in"), "is not empty"),
        (([], "out"), "no files"),
        (("in", "out", Options(encoding="morse")), "morse"),
        (("in", "out", Options(max_chars=5, overlap=5)), "overlap"),
    ],
)
def test_a_bad_job_is_refused(arguments, message):
    with pytest.raises(verbatim.UsageError, match=message):
        run(InProcess(), *arguments)
    assert not Path("out").exists()


def test_main_content_markdown_and_parts_reach_the_table():
    run(InProcess(), "report.docx", "out", Options(main=True, markdown=True))
    (chunk,) = rows("out/chunks")
    (expected,) = verbatim.open("report.docx").chunks(main=True, markdown=True)
    for column in ["text", "markdown", "parts", "title", "hash"]:
        assert chunk[column] == expected[column]
