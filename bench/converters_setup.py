"""The peers of the part `converters`, their environments, and the folder that they convert."""

import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from measure import Setup, Word, files_in

HERE = Path(__file__).parent
ENVIRONMENTS = HERE.parent / "build/peers"
FORMATS = ("pdf", "docx", "xlsx", "pptx", "html")
WRITERS = ("python-docx==1.2.0", "python-pptx==1.0.2", "XlsxWriter==3.2.9")
EVERY_NTH_PAGE = 8  # Of the Python manual, which would else outweigh the other formats.

# A peer has no network, and one thread: a pool that spins would count against it. ONNX Runtime,
# on which MarkItDown and pymupdf4llm run their models, sends telemetry unless it is told not to.
CONFINED = (
    *("unshare", "--map-root-user", "--net", "env", "ORT_DISABLE_TELEMETRY=1"),
    *("ORT_INTRA_OP_NUM_THREADS=1", "OMP_NUM_THREADS=1", "RAYON_NUM_THREADS=1"),
)


def python_with(name: str, *requirements: str) -> Path:
    """The interpreter of an environment that has these packages from PyPI."""
    folder = ENVIRONMENTS / name
    python, stamp = folder / "bin/python", folder / "requirements.txt"
    wanted = "".join(f"{requirement}\n" for requirement in requirements)
    if not stamp.exists() or stamp.read_text() != wanted:
        print(f"Installing {' '.join(requirements)}", file=sys.stderr)
        subprocess.run([sys.executable, "-m", "venv", "--clear", folder], check=True)
        install = ["-m", "pip", "install", "--quiet", "--only-binary", ":all:", *requirements]
        subprocess.run([python, *install], check=True, stdout=sys.stderr)
        stamp.write_text(wanted)
    return python


@dataclass(frozen=True)
class Peer:
    """Before you raise a version, read its defaults: it may fetch nothing and cache nothing."""

    name: str
    version: str
    formats: tuple[str, ...]
    most_rounds: int
    extras: str = ""
    options: tuple[str, ...] = ()  # With which `verbatim markdown` does the same job.

    def command(self, *arguments: Word) -> list[Word]:
        package = self.name.lower()
        python = python_with(package, f"{package}{self.extras}=={self.version}")
        return [*CONFINED, python, "-I", HERE / "converters_peer.py", package, *arguments]


KREUZBERG = Peer("Kreuzberg", "4.10.4", FORMATS, most_rounds=7)
PEERS = (
    KREUZBERG,
    Peer("MarkItDown", "0.1.10", FORMATS, most_rounds=1, extras="[pdf,docx,xlsx,pptx]"),
    Peer("pymupdf4llm", "2.2", ("pdf",), most_rounds=1),
    Peer("trafilatura", "2.4.0", ("html",), most_rounds=3, options=("--main",)),
)


def mixed_folder(setup: Setup) -> Path:
    """Debian's manuals and office files, and more that are generated; a subfolder a format."""
    folder = setup.python_docs.with_name("mixed")
    if folder.exists():
        return folder
    print("Making the mixed folder", file=sys.stderr)
    unfinished = setup.scratch / "mixed"
    for kind in FORMATS:
        (unfinished / kind).mkdir(parents=True)
    real = [file for corpus in (*setup.manuals, *setup.office_files) for file in files_in(corpus)]
    for number, file in enumerate(real + files_in(setup.python_docs)[::EVERY_NTH_PAGE]):
        shutil.copyfile(file, unfinished / file.suffix[1:] / f"{number:03}-{file.name}")
    writer: list[Word] = [python_with("writers", *WRITERS), "-I", HERE / "converters_office.py"]
    subprocess.run([*writer, setup.node_docs, unfinished], check=True)
    return unfinished.rename(folder)
