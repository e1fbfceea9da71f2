"""A loader and a retriever for LangChain. They need the package langchain-core."""

from collections.abc import Iterator

from langchain_core.callbacks import CallbackManagerForRetrieverRun
from langchain_core.document_loaders import BaseLoader
from langchain_core.documents import Document
from langchain_core.retrievers import BaseRetriever

from verbatim._arguments import Names
from verbatim._passages import Passage, answers, stored_chunks
from verbatim._store import Store

__all__ = ["VerbatimLoader", "VerbatimRetriever"]


def _document_of(passage: Passage) -> Document:
    text, metadata = passage
    return Document(id=str(metadata["id"]), page_content=text, metadata=metadata)


class VerbatimLoader(BaseLoader):
    """The chunks of the latest version of every name in a store. Do not split them again."""

    def __init__(
        self,
        store: Store,
        *,
        max_chars: int = 1500,
        overlap: int = 0,
        main: bool = False,
        include: Names | None = None,
        exclude: Names | None = None,
    ) -> None:
        self._choice = store, max_chars, overlap, main, include, exclude

    def lazy_load(self) -> Iterator[Document]:
        return map(_document_of, stored_chunks(*self._choice))


class VerbatimRetriever(BaseRetriever):
    """The `k` passages of a store that best answer a question, by `Store.search(any=True)`."""

    store: Store
    k: int = 4
    main: bool = False
    include: str | list[str] | None = None
    exclude: str | list[str] | None = None

    def _get_relevant_documents(
        self, query: str, *, run_manager: CallbackManagerForRetrieverRun
    ) -> list[Document]:
        found = answers(self.store, query, self.k, self.main, self.include, self.exclude)
        return [_document_of(passage) for passage in found]
