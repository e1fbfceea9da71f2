import os
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
import verbatim

LONG_PAGE = b"<h2>Tides</h2><p>The <b>tide</b> turns &amp; caf\xc3\xa9s close.</p>" * 20_000


@pytest.fixture
def no_preemption():
    """Another thread now runs only if this one lets go of the GIL."""
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    yield
    sys.setswitchinterval(interval)


@pytest.mark.parametrize(
    "work",
    [
        lambda doc, store: verbatim.open(LONG_PAGE),
        lambda doc, store: doc.describe(),
        lambda doc, store: doc.observe("heading"),
        lambda doc, store: doc.cite("absent"),
        lambda doc, store: doc.chunks(),
        lambda doc, store: store.open("page"),
        lambda doc, store: store.materialize("page"),
    ],
)
def test_other_threads_run_while_the_engine_works(no_preemption, work):
    with verbatim.Store("verbatim.db") as store:
        store.ingest(LONG_PAGE, name="page", index=False)
        doc = verbatim.open(LONG_PAGE)
        go, has_run = threading.Event(), threading.Event()
        other = threading.Thread(target=lambda: go.wait() and has_run.set())
        other.start()
        go.set()
        for _ in range(1000):  # The system may be slow to wake the other thread.
            if not has_run.is_set():
                work(doc, store)
        assert has_run.is_set()
        other.join()


def test_threads_share_a_document():
    questions = [
        lambda doc: doc.text,
        lambda doc: doc.describe(source_map=True),
        lambda doc: doc.observe("heading"),
        lambda doc: doc.chunks(),
    ]
    page = LONG_PAGE[: len(LONG_PAGE) // 20]
    expected = [question(verbatim.open(page)) for question in questions]
    with ThreadPoolExecutor(len(questions)) as pool:
        for _ in range(20):
            doc = verbatim.open(page)
            answers = [pool.submit(question, doc) for question in questions]
            assert [answer.result() for answer in answers] == expected


def test_threads_share_a_store():
    def round_trip(number):
        store.ingest(b"<p>page %d" % number, name=f"page-{number}")
        return store.open(f"page-{number}").text

    with verbatim.Store("verbatim.db") as store, ThreadPoolExecutor(4) as pool:
        assert list(pool.map(round_trip, range(24))) == [f"page {n}" for n in range(24)]


def test_a_store_is_refused_across_a_fork():
    with verbatim.Store("verbatim.db") as store:
        store.ingest("tides.html")
        if (child := os.fork()) == 0:
            try:
                store.list()
            except verbatim.UsageError:
                os._exit(0)
            finally:
                os._exit(1)
        assert os.waitpid(child, 0)[1] == 0


# Left alone, the long ingest would take hours. The side thread's waits at a pipe meanwhile.
INTERRUPTED = """
import os, signal, threading, time, verbatim
signal.signal(signal.SIGINT, signal.default_int_handler)
store = verbatim.Store("verbatim.db")
store.ingest([])

def announce():
    while not store.list():
        time.sleep(0.01)
    print("under way", flush=True)

os.mkfifo("pipe")
side = threading.Thread(target=store.ingest, args=["pipe"], kwargs={"name": "side"})
side.start()
pipe = open("pipe", "wb")
threading.Thread(target=announce).start()
try:
    store.ingest(["long.html"] * 500_000)
except KeyboardInterrupt:
    with pipe:
        pipe.write(b"<p>went on")
    side.join()
    print(store.open("side").text, len(store.list()), store.verify())
"""


def test_ctrl_c_stops_a_long_ingest_and_no_other_call():
    Path("long.html").write_bytes(LONG_PAGE)
    with subprocess.Popen([sys.executable, "-c", INTERRUPTED], stdout=subprocess.PIPE) as child:
        try:
            assert child.stdout.readline() == b"under way\n"
            child.send_signal(signal.SIGINT)
            assert child.communicate(timeout=60)[0] == b"went on 2 []\n"
        finally:
            child.kill()
