// The server, through the official clients. Run it with scripts/test-mcp.
import assert from "node:assert/strict";
import { test } from "node:test";

import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { Client as FirstClient } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport as FirstTransport } from "@modelcontextprotocol/sdk/client/stdio.js";

const info = { name: "test", version: "1" };
const server = { command: process.env.VERBATIM_BINARY, args: ["mcp", "--store", process.env.VERBATIM_STORE] };
const negotiating = (mode) => [new Client(info, { versionNegotiation: { mode } }), StdioClientTransport];

const clients = {
  "version 1": [new FirstClient(info), FirstTransport],
  "version 2, with the handshake": [...negotiating("legacy"), "2025-11-25"],
  "version 2, stateless": [...negotiating({ pin: "2026-07-28" }), "2026-07-28"],
  "version 2, left to choose": [...negotiating("auto"), "2026-07-28"],
};

for (const [name, [client, Transport, revision]] of Object.entries(clients)) {
  test(name, async (context) => {
    await client.connect(new Transport(server));
    context.after(() => client.close());
    assert.equal(client.getNegotiatedProtocolVersion?.(), revision);
    // From now on the client checks each result against the schema of its tool.
    const { tools } = await client.listTools();
    assert.deepEqual(tools.map((tool) => tool.name), ["search", "list", "outline", "read", "cite", "audit"]);
    const call = async (tool, args) => (await client.callTool({ name: tool, arguments: args })).structuredContent;

    const [hit] = (await call("search", { query: "How often does the tide rise?" })).hits;
    assert.match(hit.source, /tides\.html$/);
    const document = hit.source;
    assert.ok((await call("list", { limit: 2 })).nextCursor);
    const { headings } = await call("outline", { document });
    assert.match((await call("read", { document, start: headings[1].start })).markdown, /^## Kelp/);
    assert.equal((await call("cite", { document, quote: "twice a day" })).found, true);
    // The text of a mail lacks its attachment.
    const [mail] = (await call("list", { include: ["*.eml"] })).documents;
    assert.deepEqual(mail.warnings, ["attachment"]);
    assert.match((await call("read", { document: mail.source })).warnings[0], /^attachment: .*fees\.csv/);
    const { verdicts } = await call("audit", { answer: 'It says "the tide rises thrice a day".' });
    assert.equal(verdicts[0].differences[0].actual, "twice");
    assert.equal((await client.callTool({ name: "read", arguments: { document: "none" } })).isError, true);
  });
}

// A client that checks each result against its schema, and a function that calls a tool.
async function connect(context, ...options) {
  const client = new Client(info);
  await client.connect(new StdioClientTransport({ ...server, args: [...server.args, ...options] }));
  context.after(() => client.close());
  await client.listTools();
  return async (name, args) => {
    const result = await client.callTool({ name, arguments: args });
    return result.isError ? result.content[0].text : result.structuredContent;
  };
}

test("pages", async (context) => {
  const call = await connect(context);
  const [hit] = (await call("search", { query: "sounded berth", formats: ["pdf"] })).hits;
  assert.equal(hit.page, 1);
  assert.match(hit.text, /^<!-- page 1 -->\n[^]*\n<!-- page 2 -->\n/);
  const second = await call("read", { document: hit.documentId, page: 2 });
  assert.deepEqual([second.page, second.pageCount], [2, 2]);
  assert.match(second.markdown, /^<!-- page 2 -->\n/);
  const [citation] = (await call("cite", { document: hit.source, quote: "began in March" })).citations;
  assert.deepEqual([citation.page, citation.boxes.length], [1, 1]);
  assert.deepEqual(citation.headings, ["Channel survey"]);
});

test("warnings, and what could not be read", async (context) => {
  const call = await connect(context);
  const [hit] = (await call("search", { query: "mooring fee", author: "office@example.org" })).hits;
  assert.match(hit.warnings[0], /^attachment: .*fees\.csv/);
  const [damaged] = (await call("list", { unreadableOnly: true })).documents;
  assert.match(damaged.source, /damaged\.pdf$/);
  assert.ok(damaged.unreadable && damaged.reason);
  assert.deepEqual(await call("search", { query: "qzxjkwv" }), { hits: [], unreadable: [damaged.source] });
});

test("a scope", async (context) => {
  const whole = await connect(context);
  const [{ source, documentId }] = (await whole("list", { include: ["survey.pdf"] })).documents;
  const call = await connect(context, "--exclude", "*.pdf", "--exclude", "*.csv");
  const quote = "The survey of the outer channel began in March";
  for (const document of [source, documentId, documentId.slice(0, 15)]) {
    assert.match(await call("read", { document }), /^not-stored/);
    assert.match(await call("outline", { document }), /^not-stored/);
    assert.match(await call("cite", { document, quote }), /^not-stored/);
    assert.match(await call("audit", { answer: `"${quote}"`, documents: [document] }), /^not-stored/);
  }
  const audit = await call("audit", { answer: `"${quote}"` });
  assert.equal(audit.verdicts[0].verdict, "not-found");
  const told = [audit, await call("list", {}), await call("search", { query: "survey mooring fee", top: 20 })];
  assert.match(JSON.stringify(told), /dues\.eml/);
  assert.doesNotMatch(JSON.stringify(told), /\.pdf|\.csv/);
});
