"""A loader and a retriever for LangChain. They need the package langchain-core."""

from collections.abc import Iterator
from typing import Any

from langchain_core.callbacks import (
    AsyncCallbackManagerForRetrieverRun,
    CallbackManagerForRetrieverRun,
)
from langchain_core.document_loaders import BaseLoader
from langchain_core.documents import Document
from langchain_core.retrievers import BaseRetriever
from langchain_core.runnables import run_in_executor

from verbatim._arguments import Names
from verbatim._passages import Passage, answers, stored_chunks
from verbatim._store import Store

__all__ = ["VerbatimLoader", "VerbatimRetriever"]


def _document_of(passage: Passage) -> Document:
    return Document(id=passage.id, page_content=passage.text, metadata=passage.metadata)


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
    """The `k` passages of a store that best answer a question, by `Store.search(any=True)`.

    A call may replace `k`, `main`, `include` and `exclude`, as in `invoke(question, k=10)`.
    """

    # By default a `top_k` or `search_kwargs`, which other retrievers take, is dropped in silence.
    model_config = {"extra": "forbid"}

    store: Store
    k: int = 4
    main: bool = False
    include: str | list[str] | None = None
    exclude: str | list[str] | None = None

    def _get_relevant_documents(
        self, query: str, *, run_manager: CallbackManagerForRetrieverRun, **given: Any
    ) -> list[Document]:
        given.pop("verbose", None)  # It is LangChain's own.
        own = {name: getattr(self, name) for name in ("k", "main", "include", "exclude")}
        if unknown := given.keys() - own.keys():
            raise TypeError(f"the retriever takes {', '.join(own)}, and not {min(unknown)}")
        return [_document_of(passage) for passage in answers(self.store, query, **(own | given))]

    async def _aget_relevant_documents(
        self, query: str, *, run_manager: AsyncCallbackManagerForRetrieverRun, **given: Any
    ) -> list[Document]:
        found: list[Document] = await run_in_executor(
            None, self._get_relevant_documents, query, run_manager=run_manager.get_sync(), **given
        )
        return found
