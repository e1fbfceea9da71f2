import pytest


@pytest.mark.needs("html")
@pytest.mark.parametrize(
    ("pair", "line_ends"), [("\r\n", 1), ("&#13;\n", 1), ("&#13;&#10;", 1), ("\r&#10;", 2)]
)
def test_only_a_written_return_stands_apart_from_a_referenced_line_feed(verbatim, pair, line_ends):
    name = verbatim.write("a.html", f"<!doctype html><pre>a{pair}b")
    assert verbatim("text", name).text == "a" + "\n" * line_ends + "b\n"
