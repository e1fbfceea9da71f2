"""Writes the licences of the libraries in a wheel, from the Debian packages that they came from."""

import re
import shutil
import subprocess
import sys
from importlib.metadata import distribution
from pathlib import Path

PACKAGING = Path(__file__).resolve().parents[2] / "packaging/wheel"
APPROVED = PACKAGING / "licences.txt"
COMMON_LICENCES = Path("/usr/share/common-licenses")

# Libraries of headers, which are compiled in. The notice of Boost's comes with its libraries.
HEADERS = {"nlohmann-json": "/usr/include/nlohmann/json.hpp"}


def dpkg_query(*words: str) -> str:
    return subprocess.check_output(["dpkg-query", *words], text=True)


def approved_licences() -> dict[str, str]:
    lines = (line for line in APPROVED.read_text().splitlines() if line[:1].isalpha())
    return dict(line.split(maxsplit=1) for line in lines)


def package_of(pattern: str) -> str:
    owners = {line.split(":")[0] for line in dpkg_query("--search", pattern).splitlines()}
    if len(owners) != 1:
        sys.exit(f"{pattern} is in several packages: {', '.join(sorted(owners))}")
    return owners.pop()


def copy_copyright(package: str, folder: Path) -> None:
    """Copies its notices, and the texts of the licences that they only refer to."""
    notices = Path("/usr/share/doc", package, "copyright")
    if not notices.exists():
        sys.exit(f"{notices} is missing. Let dpkg install it, and reinstall {package}.")
    shutil.copyfile(notices, folder / f"{package}.copyright")
    for name in re.findall(rf"{COMMON_LICENCES}/([\w.+-]*\w)", notices.read_text()):
        if (COMMON_LICENCES / name).exists():
            shutil.copyfile(COMMON_LICENCES / name, folder / name)


def entry(name: str, licence: str, package: str) -> str:
    fields = "${source:Package}=${source:Version}\n${Homepage}\n"
    source, homepage, *_ = dpkg_query("--show", "--showformat", fields, package).split("\n")
    lines = [f"Licence: {licence}", f"Notices: {package}.copyright", f"Source:  {source}"]
    if homepage:
        lines.append(f"Home:    {homepage}")
    return "\n  ".join([name, *lines])


def write_notices(libraries: list[Path], folder: Path) -> None:
    """Exits if a library has no approved licence. auditwheel has put a hash in each one's name."""
    originals = [re.sub(r"-[0-9a-f]{8}(?=\.)", "", library.name) for library in libraries]
    patterns = {name.split(".so")[0]: f"*/lib/*-linux-gnu*/{name}" for name in originals} | HEADERS
    licences = approved_licences()
    if unknown := patterns.keys() - licences.keys():
        sys.exit(f"Check the licence of {', '.join(sorted(unknown))}, and add it to {APPROVED}.")

    folder.mkdir(parents=True)
    system = re.findall(r'^PRETTY_NAME="(.*)"', Path("/etc/os-release").read_text(), re.MULTILINE)
    entries = [(PACKAGING / "NOTICE.in").read_text().replace("@SYSTEM@", system[0]).rstrip()]
    for name, pattern in patterns.items():
        package = package_of(pattern)
        copy_copyright(package, folder)
        entries.append(entry(name, licences[name], package))
    (folder / "NOTICE").write_text("\n\n".join(entries) + "\n")

    pybind11 = distribution("pybind11")
    (licence,) = (file for file in pybind11.files or [] if file.name == "LICENSE")
    (folder / "pybind11.copyright").write_text(licence.read_text())
