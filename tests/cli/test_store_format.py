"""A store of format 1 opens, and says what it said on the day that it was written."""

import hashlib
import json
import shutil
from pathlib import Path

import pytest

FIXTURE = Path(__file__).parents[1] / "fixtures/format-1"


def golden(name):
    return [json.loads(line) for line in (FIXTURE / f"{name}.jsonl").read_bytes().splitlines()]


def each_with_its_plugin(records, format_of):
    return [pytest.param(r, marks=pytest.mark.needs(format_of(r))) for r in records]


def kept_from(old, new):
    """The part of `new` that `old` has too: a later release may add fields."""
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return list(map(kept_from, old, new))
    if not (isinstance(old, dict) and isinstance(new, dict)):
        return new
    return {name: kept_from(old[name], new[name]) for name in old if name in new}


@pytest.fixture(autouse=True)
def store(tmp_path):
    shutil.copyfile(FIXTURE / "store.db", tmp_path / "verbatim.db")


def test_its_names_and_bytes_are_all_there(verbatim):
    listed = verbatim("list", "--json").records
    assert kept_from(golden("list"), listed) == golden("list")
    for version in listed:
        data = verbatim("materialize", version["document"]["id"], "--plugins", "raw").stdout
        assert hashlib.sha256(data).hexdigest() == version["document"]["contentHash"]
    verbatim("verify")


@pytest.mark.parametrize(
    "descriptor", each_with_its_plugin(golden("descriptors"), lambda r: r["document"]["format"])
)
def test_its_descriptors_are_unchanged(verbatim, descriptor):
    code = 3 if "decline" in descriptor else 0
    described = verbatim("describe", descriptor["source"], "--source-map", code=code).record
    assert kept_from(descriptor, described) == descriptor


@pytest.mark.parametrize(
    "citation", each_with_its_plugin(golden("citations"), lambda r: r["textProfile"].split("/")[0])
)
def test_its_citations_are_unchanged_and_verified(verbatim, citation):
    quote = citation["target"]["selector"][0]["exact"]
    assert kept_from(citation, verbatim("cite", citation["source"], quote).record) == citation
    saved = verbatim.write("citation.jsonl", json.dumps(citation))
    assert verbatim("resolve", saved).record["status"] == "verified"


@pytest.mark.needs("html", "markdown")
def test_it_can_be_searched_added_to_and_merged(verbatim):
    verbatim("ingest", "-", "--name", "new", stdin=b"<a>otters</a>")
    verbatim("merge", "verbatim.db", "--store", "merged.db")
    for store in ["verbatim.db", "merged.db"]:
        hits = verbatim("search", "otters", "--json", "--store", store).records
        assert {hit["source"] for hit in hits} == {"tides.html", "notes.md", "new"}
