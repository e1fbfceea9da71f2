"""A reader for LlamaIndex. It needs the package llama-index-core."""

from collections.abc import Iterator

from llama_index.core.readers.base import BaseReader
from llama_index.core.schema import Document

from verbatim._arguments import Names
from verbatim._passages import stored_chunks
from verbatim._store import Store

__all__ = ["VerbatimReader"]

# LlamaIndex puts metadata before the text. Hashes and offsets would only be noise there.
_WORDS = {"source", "title", "headings", "page", "place", "hidden", "table_header"}


class VerbatimReader(BaseReader):
    """The chunks of the latest version of every name in a store. Do not split them again."""

    def lazy_load_data(
        self,
        store: Store,
        *,
        max_chars: int = 1500,
        overlap: int = 0,
        main: bool = False,
        include: Names | None = None,
        exclude: Names | None = None,
    ) -> Iterator[Document]:
        for passage in stored_chunks(store, max_chars, overlap, main, include, exclude):
            unshown = sorted(passage.metadata.keys() - _WORDS)
            yield Document(
                id_=passage.id,
                text=passage.text,
                metadata=passage.metadata,
                excluded_embed_metadata_keys=unshown,
                excluded_llm_metadata_keys=unshown,
            )
