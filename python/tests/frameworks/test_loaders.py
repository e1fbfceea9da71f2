"""verbatim.langchain and verbatim.llama_index, with the real packages."""

import asyncio
import uuid

import pytest
import verbatim
from langchain_core.runnables import ConfigurableField
from llama_index.core.schema import MetadataMode
from verbatim.langchain import VerbatimLoader, VerbatimRetriever
from verbatim.llama_index import VerbatimReader

# Each section is a passage of its own, and together they are one chunk.
BUOYS = "".join(f"<h2>Mark {number}</h2><p>The buoy is green." for number in range(12)).encode()


def ids_of(documents):
    return [document.id for document in documents]


def test_ids_are_uuids_that_differ_between_equal_files(store, folder):
    store.ingest((folder / "tides.html").read_bytes(), name="copy.html")
    ids = ids_of(VerbatimLoader(store, max_chars=200, overlap=50).load())
    assert len(set(ids)) == len(ids) > 4
    assert ids == [str(uuid.UUID(one)) for one in ids]
    assert ids == [
        node.id_ for node in VerbatimReader().load_data(store, max_chars=200, overlap=50)
    ]


def test_an_id_depends_only_on_the_name_the_bytes_and_the_range(store):
    store.ingest(b"The buoy is green.", name="https://example.org/buoy.txt")
    (loaded,) = VerbatimLoader(store, include="buoy.txt").load()
    (found,) = VerbatimRetriever(store=store, include="buoy.txt").invoke("buoy")
    assert loaded.id == found.id == "4968bfde-692b-5107-afe4-f9d77055f43d"

    store.ingest(b"The buoy is brown.", name="https://example.org/buoy.txt")
    assert ids_of(VerbatimLoader(store, include="buoy.txt").load()) != [loaded.id]


def test_the_retriever_answers_a_question(store):
    (found,) = VerbatimRetriever(store=store, k=1).invoke("How often does the tide rise?")
    assert "twice a day" in found.page_content
    document = store.open(found.metadata["source_id"], format=found.metadata["format"])
    citation = document.cite_range(found.metadata["start"], found.metadata["end"])
    assert citation["target"]["selector"][0]["exact"] == found.page_content
    assert " > ".join(citation["headings"]) == found.metadata["headings"]
    assert store.resolve(citation)["status"] == "verified"
    assert VerbatimRetriever(store=store, exclude="*.*").invoke("tide") == []


@pytest.mark.parametrize("k", [1, 3, 9])
def test_the_retriever_gives_k_passages(store, k):
    store.ingest(BUOYS, name="buoys.html")
    usual = VerbatimRetriever(store=store)
    configurable = usual.configurable_fields(k=ConfigurableField(id="k"))
    for found in (
        VerbatimRetriever(store=store, k=k).invoke("buoy"),
        usual.invoke("buoy", k=k),
        usual.invoke("buoy", k=k, verbose=True),
        usual.bind(k=k).invoke("buoy"),
        usual.batch(["buoy"], k=k)[0],
        asyncio.run(usual.ainvoke("buoy", k=k)),
        configurable.invoke("buoy", {"configurable": {"k": k}}),
    ):
        assert len(set(ids_of(found))) == len(found) == k
    assert len(usual.invoke("buoy")) == 4


def test_a_call_may_choose_the_sources(store):
    retriever = VerbatimRetriever(store=store)
    assert retriever.invoke("tide") != retriever.invoke("tide", exclude="*.*") == []


def test_an_option_that_the_retriever_cannot_honour_is_refused(store):
    with pytest.raises(ValueError, match="search_kwargs"):
        VerbatimRetriever(store=store, search_kwargs={"k": 2})
    with pytest.raises(TypeError, match="not top_k"):
        VerbatimRetriever(store=store).invoke("tide", top_k=2)
    with pytest.raises(verbatim.UsageError, match=r"^k "):
        VerbatimRetriever(store=store).invoke("tide", k=0)


def test_a_chunk_has_the_codes_of_its_documents_warnings(store):
    store.ingest(b"<p>The toll is <del>20</del> 25 crowns.", name="sale.html")
    (loaded,) = VerbatimLoader(store, include="sale.html").load()
    (found,) = VerbatimRetriever(store=store, k=1).invoke("toll")
    assert loaded.metadata["warnings"] == found.metadata["warnings"] == "struck-text"


def test_llama_index_shows_a_model_no_hashes(store):
    node = VerbatimReader().load_data(store, include="*.docx")[0]
    for mode in (MetadataMode.LLM, MetadataMode.EMBED):
        assert "report.docx" in node.get_content(mode)
        assert "sha256" not in node.get_content(mode)
