"""From the loaders, through a Qdrant collection on disk, to a verified citation."""

import contextlib
import math
import os
import re
import zipfile
import zlib
from pathlib import Path

import pytest
from langchain_core.embeddings import Embeddings
from langchain_qdrant import QdrantVectorStore as LangChainQdrant
from llama_index.core import StorageContext, VectorStoreIndex
from llama_index.core.embeddings import BaseEmbedding
from llama_index.vector_stores.qdrant import QdrantVectorStore as LlamaQdrant
from qdrant_client import QdrantClient, models
from verbatim.langchain import VerbatimLoader
from verbatim.llama_index import VerbatimReader

EXAMPLES = Path(__file__).parents[3] / "examples"
GUIDE = Path(__file__).parents[3] / "docs/guide/python.md"
COLLECTION = "chunks"
DIMENSIONS = 256
MAX_CHARS = 200
HIDDEN_ROW = """<office:document-content
 xmlns:office="urn:oasis:names:tc:opendocument:xmlns:office:1.0"
 xmlns:table="urn:oasis:names:tc:opendocument:xmlns:table:1.0"
 xmlns:text="urn:oasis:names:tc:opendocument:xmlns:text:1.0"><office:body><office:spreadsheet>
<table:table table:name="Fees"><table:table-row table:visibility="collapse"><table:table-cell>
<text:p>Pilots get a rebate</text:p></table:table-cell></table:table-row></table:table>
</office:spreadsheet></office:body></office:document-content>"""

pytestmark = pytest.mark.filterwarnings("ignore:Payload indexes have no effect in the local Qdrant")


def embedding_of(text):
    """Counts words by their hash, so texts that share words are near each other."""
    counts = [0.0] * DIMENSIONS
    for word in re.findall(r"\w+|$", text.lower()):
        counts[zlib.crc32(word.encode()) % DIMENSIONS] += 1
    length = math.hypot(*counts)
    return [count / length for count in counts]


class LangChain(Embeddings):
    def embed_query(self, text):
        return embedding_of(text)

    def embed_documents(self, texts):
        return [embedding_of(text) for text in texts]

    def add(self, client, store):
        if not client.collection_exists(COLLECTION):
            shape = models.VectorParams(size=DIMENSIONS, distance=models.Distance.COSINE)
            client.create_collection(COLLECTION, shape)
        chunks = VerbatimLoader(store, max_chars=MAX_CHARS).load()
        LangChainQdrant(client, COLLECTION, self).add_documents(chunks)
        return {chunk.id: (chunk.page_content, chunk.metadata) for chunk in chunks}

    def find(self, client, question, k):
        retriever = LangChainQdrant(client, COLLECTION, self).as_retriever()
        found = {}
        for chunk in retriever.invoke(question, k=k):
            del chunk.metadata["_collection_name"]
            found[chunk.metadata.pop("_id")] = (chunk.page_content, chunk.metadata)
        return found


class LlamaIndex(BaseEmbedding):
    def _get_text_embedding(self, text):
        return embedding_of(text)

    def _get_query_embedding(self, query):
        return embedding_of(query)

    async def _aget_query_embedding(self, query):
        return embedding_of(query)

    def add(self, client, store):
        chunks = VerbatimReader().load_data(store, max_chars=MAX_CHARS)
        storage = StorageContext.from_defaults(vector_store=LlamaQdrant(COLLECTION, client))
        VectorStoreIndex(chunks, storage_context=storage, embed_model=self)
        return {chunk.id_: (chunk.text, chunk.metadata) for chunk in chunks}

    def find(self, client, question, k):
        index = VectorStoreIndex.from_vector_store(LlamaQdrant(COLLECTION, client), self)
        nodes = index.as_retriever(similarity_top_k=k).retrieve(question)
        return {node.node_id: (node.text, node.metadata) for node in nodes}


@pytest.fixture(params=[LangChain, LlamaIndex])
def framework(request):
    return request.param()


def qdrant():
    """Each use opens the folder anew, so what it finds has been on disk."""
    return contextlib.closing(QdrantClient(path="vectors"))


def cited(store, text, metadata):
    document = store.open(metadata["source_id"], format=metadata["format"])
    citation = document.cite_range(metadata["start"], metadata["end"])
    assert citation["target"]["selector"][0]["exact"] == text
    assert store.resolve(citation)["status"] == "verified"
    return citation


def test_a_question_leads_to_a_verified_citation(store, framework):
    with qdrant() as client:
        framework.add(client, store)
    with qdrant() as client:
        ((text, metadata),) = framework.find(client, "kelp absorbs CO2 as it grows", 1).values()
    assert "Kelp absorbs CO2" in text
    assert cited(store, text, metadata)["headings"] == ["Tides of the estuary", "Kelp & salt marsh"]


def test_every_chunk_comes_back_as_it_went_in(store, framework, folder):
    store.ingest(EXAMPLES / "survey.pdf")
    with zipfile.ZipFile("fees.ods", "w") as sheet:
        sheet.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        sheet.writestr("content.xml", HIDDEN_ROW)
    store.ingest("fees.ods")
    store.ingest(b"<p>The toll is <del>20</del> 25 crowns.", name=os.fsdecode(b"caf\xe9.html"))
    store.ingest((folder / "tides.html").read_bytes(), name="copy.html")
    for name in ("rules.md", "rules.txt"):  # Equal bytes, and two texts.
        store.ingest("# Rules\n\nMoor **by the bow** 🚤.".encode(), name=name)
    with qdrant() as client:
        added = framework.add(client, store)
    with qdrant() as client:
        found = framework.find(client, "tide", 1000)

    assert found == added
    documents = store.documents(exclude="declined.xml")
    assert len(found) == sum(len(one.chunks(MAX_CHARS)) for one in documents)
    names = {name for _, metadata in found.values() for name in metadata}
    assert names >= {"title", "headings", "page", "place", "hidden", "warnings"}
    for text, metadata in found.values():
        assert all(isinstance(value, str | int | float) for value in metadata.values())
        citation = cited(store, text, metadata)
        assert " > ".join(citation["headings"]) == metadata.get("headings", "")
        for name in ("page", "place", "hidden"):
            assert citation.get(name) == metadata.get(name)


def test_loading_again_adds_only_what_is_new(store, framework):
    with qdrant() as client:
        before = len(framework.add(client, store))
        store.ingest(b"The buoy is green.", name="buoy.txt")
        framework.add(client, store)
        assert client.count(COLLECTION).count == before + 1


def test_the_examples_of_the_guide_run():
    blocks = re.findall(
        r"^```python\n(.*?)^```$", GUIDE.read_text("utf-8"), re.DOTALL | re.MULTILINE
    )
    names = {"embeddings": LangChain()}
    exec("".join(blocks), names)
    names["store"].close()
    assert names["found"]["source"].endswith("report.docx")
