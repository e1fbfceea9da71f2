"""Speaks to the MCP server as a client would."""

import json


def request(method, **parameters):
    return json.dumps({"jsonrpc": "2.0", "id": 1, "method": method, "params": parameters})


def call_all(verbatim, calls, options=(), **how):
    """The result of each tool and its arguments, or the message of its error."""
    lines = (request("tools/call", name=name, arguments=arguments) for name, arguments in calls)
    responses = verbatim("mcp", *options, stdin="\n".join(lines), **how).records
    results = [response["result"] for response in responses]
    return [one.get("structuredContent") or one["content"][0]["text"] for one in results]


def call(verbatim, name, options=(), **arguments):
    return call_all(verbatim, [(name, arguments)], options)[0]
