"""The MCP server, line by line. scripts/test-mcp tries it with the official clients."""

import json

import pytest
from agent import call, request
from built_for_tests import loading

META = "io.modelcontextprotocol/"
STATELESS = {f"{META}protocolVersion": "2026-07-28", f"{META}clientCapabilities": {}}


def exchange(verbatim, *lines, options=()):
    return verbatim(
        "mcp", *options, stdin="\n".join(lines).encode(errors="surrogateescape")
    ).records


@pytest.fixture
def served(verbatim):
    verbatim.write("d/a b.txt", "The fee is 25 crowns.\n\n" + "Boats are moored here. " * 3000)
    verbatim.write("d/c.txt", "Fuel is at the pump.")
    verbatim("ingest", "d", "--no-index")
    return verbatim


def test_both_kinds_of_revision_are_served(served):
    old, unknown, new, refused = exchange(
        served,
        request("initialize", protocolVersion="2025-03-26"),
        json.dumps({"jsonrpc": "2.0", "method": "notifications/initialized"}),
        request("initialize", protocolVersion="1999-01-01"),
        request("tools/list", _meta=STATELESS),
        request("tools/list", _meta={f"{META}protocolVersion": "2999-01-01"}),
    )
    assert old["result"]["protocolVersion"] == "2025-03-26"
    assert unknown["result"]["protocolVersion"] == "2025-11-25"
    assert (new["result"]["resultType"], len(new["result"]["tools"])) == ("complete", 6)
    assert (refused["error"]["code"], refused["error"]["data"]["supported"][0]) == (
        -32022,
        "2026-07-28",
    )


def test_it_survives_bad_requests(served):
    bad = {
        "{": -32700,
        '"\udcff"': -32700,
        "[" * 100_000: -32700,
        "[]": -32600,
        "7": -32600,
        '{"jsonrpc":"2.0","id":null,"method":"ping"}': -32600,
        '"' + "a" * 5_000_000: -32600,
        request("resources/list"): -32601,
        request("tools/call", name="rm"): -32602,
        request("tools/call", name=[]): -32602,
    }
    *errors, last = exchange(served, *bad, "", request("ping"))
    assert [response["error"]["code"] for response in errors] == list(bad.values())
    assert last["result"] == {}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({}, "`query` is needed"),
        ({"query": "a", "top": 99}, "from 1 to 20"),
        ({"query": "a", "after": "May"}, "'May' is no date"),
        ({"q": 1}, "no argument"),
    ],
)
def test_bad_arguments_are_explained_to_the_model(served, arguments, message):
    assert message in call(served, "search", **arguments)


def test_it_reads_only_the_store_and_never_writes_to_it(served):
    before = (served.folder / "verbatim.db").read_bytes()
    hit = call(served, "search", query="What are the fees?")["hits"][0]
    assert hit["url"] == (served.folder / "d/a b.txt").as_uri()
    assert (served.folder / "verbatim.db").read_bytes() == before
    assert "not-stored" in call(served, "read", document=served.write("secret.txt", "x"))


def test_results_are_bounded_and_paged(served):
    first = call(served, "list", limit=1)
    second = call(served, "list", limit=1, cursor=first["nextCursor"])
    assert (second["documents"][0]["source"][-5:], "nextCursor" in second) == ("c.txt", False)

    name, words, page = first["documents"][0]["source"], [], {"nextStart": 0}
    while "nextStart" in page:
        page = call(served, "read", document=name, start=page["nextStart"], maxChars=20_000)
        assert len(page["markdown"]) <= 20_000
        words += page["markdown"].split()
    assert words == served("text", name).text.split()
    cited = call(served, "cite", document=name, quote="moored")
    assert (len(cited["citations"]), cited["truncated"]) == (10, True)
    assert (
        served("resolve", "-", stdin=json.dumps(cited["citations"][0])).record["status"]
        == "verified"
    )


def test_an_audit_puts_what_needs_mending_first(served):
    result = call(served, "audit", answer='"Fuel is at the pump" and "The fee is 35 crowns".')
    assert [verdict["verdict"] for verdict in result["verdicts"]] == ["altered", "quoted"]
    assert not result["allQuoted"]
    assert (result["outcome"], result["quoteCount"]) == ("failed", 2)
    result = call(served, "audit", answer="No quote.")
    assert (result["outcome"], result["allQuoted"]) == ("unconfirmed", False)


def test_an_audit_checks_claims_and_their_markers(served):
    answer = "Fuel is at the pump [1]. It is dear."
    result = call(served, "audit", answer=answer, question="Where is fuel?")
    assert [verdict["verdict"] for verdict in result["verdicts"]] == ["unverified", "matched"]
    assert "Fuel is at the pump" in result["verdicts"][1]["evidence"][0]["text"]
    assert result["outcome"] == "confirmed" and result["summary"].startswith("1 of 2 confirmed")
    assert call(served, "audit", answer=answer, strict=True)["outcome"] == "failed"
    result = call(served, "audit", answer=answer, sources={"1": "lease.pdf"})
    assert result["verdicts"][0]["reason"] == "there is no source lease.pdf"


def test_a_plugin_that_crashes_costs_one_call(verbatim):
    name = verbatim.write("bad", "unruly observe crash\nkelp\n")
    verbatim("ingest", name, *loading("unruly"), "--isolate", code=6)
    assert "plugin" in call(verbatim, "read", loading("unruly"), document=name)
