"""Office Math on one line."""

import pytest
from word import paragraph, read, run, text_of

pytestmark = pytest.mark.needs("docx")

STRUCK = "<w:strike/>"
DELETED = "<m:ctrlPr><w:del><w:rPr/></w:del></m:ctrlPr>"


def math(text, properties=""):
    return f"<m:r><w:rPr>{properties}</w:rPr><m:t>{text}</m:t></m:r>"


def structure(name, properties="", **arguments):
    """An argument is text, XML, or a list of those."""
    inside = "".join(
        f"<m:{role}>{each if each.startswith('<') else math(each)}</m:{role}>"
        for role, given in arguments.items()
        for each in (given if isinstance(given, list) else [given])
    )
    return f"<m:{name}><m:{name}Pr>{properties}</m:{name}Pr>{inside}</m:{name}>"


def setting(**values):
    return "".join(f'<m:{name} m:val="{value}"/>' for name, value in values.items())


def over(numerator, denominator, properties=""):
    return structure("f", properties, num=numerator, den=denominator)


def tracked(change, text, properties=""):
    return f"<m:r><w:{change}><w:rPr>{properties}</w:rPr><m:t>{text}</m:t></w:{change}></m:r>"


def equation(content):
    return paragraph(f"<m:oMath>{content}</m:oMath>")


UNSEEN = setting(begChr="", endChr="")
EQUATIONS = [
    # Tracked, struck and hidden runs
    (over(tracked("ins", "a+1"), tracked("ins", "b+2")), "(a+1)/(b+2)"),
    (over(f"<w:ins>{math('a+1')}</w:ins>", tracked("moveTo", "2")), "(a+1)/2"),
    (over(math("a") + tracked("del", "+1"), "2"), "a/2"),
    (over(math("a") + tracked("ins", "+1", STRUCK), "2"), "a/2"),
    (structure("sSup", e="x", sup=tracked("del", "2")), "x"),
    (structure("sSup", e="x", sup=math("2", "<w:vanish/>")), "x"),
    (math("y") + structure("d", DELETED, e=tracked("del", "x")), "y"),
    (math("y=") + structure("nary", DELETED, e="x"), "y=x"),
    (over(tracked("del", "1"), "2", DELETED), "2"),
    (math("y=") + math("5", STRUCK) + math("6") + math("+x", "<w:vanish/>"), "y=6"),
    (math("y=6") + math("+x", '<w:color w:val="FFFFFF"/>'), "y=6"),
    (math("y=") + structure("borderBox", "<m:strikeBLTR/>", e="5") + math("6"), "y=6"),
    (structure("borderBox", e="y=6"), "y=6"),
    # What is not drawn
    (structure("rad", setting(degHide=1), deg="3", e="x"), "√x"),
    (structure("rad", setting(degHide="off"), deg="3", e="x"), "root(3, x)"),
    (structure("rad", deg="", e="x+1"), "√(x+1)"),
    (structure("nary", setting(chr="∑", supHide=1), sub="i", sup="n", e="x"), "∑_i x"),
    (structure("nary", "<m:subHide/>", sub="0", sup="1", e="x"), "∫^1 x"),
    (math("1") + structure("phant", setting(show=0), e="0") + math("2"), "1 2"),
    (over("1", structure("phant", setting(zeroAsc=1), e="a+b")), "1/(a+b)"),
    # Brackets
    (over("1", structure("d", UNSEEN, e="a+b")), "1/(a+b)"),
    (over("1", structure("d", UNSEEN, e="a")), "1/a"),
    (over("1", structure("d", setting(begChr="{", endChr=""), e="a+b")), "1/({a+b)"),
    (over("1", structure("d", e="a+b")), "1/(a+b)"),
    (over("1", "(a+b)"), "1/(a+b)"),
    (over("1", "(a)+(b)"), "1/((a)+(b))"),
    (over("1", structure("box", e="2")), "1/2"),
    (over(over("1", "2"), "3"), "(1/2)/3"),
    (structure("d", setting(sepChr=""), e=["1", "2"]), "(1 2)"),
    (structure("sSup", e=structure("d", UNSEEN, e="a+b"), sup="2"), "(a+b)^2"),
    (structure("sSup", e="3×10", sup="−5"), "3×10^−5"),
    (structure("sSup", e=math("f") + structure("d", e="x"), sup="2"), "f(x)^2"),
    (structure("sSup", e=structure("sSup", e="x", sup="2"), sup="3"), "(x^2)^3"),
    # Other structures
    (math("2") + over("1", "2"), "2 1/2"),
    (structure("d", e=over("n", "k", setting(type="noBar"))), "(n; k)"),
    (math("2") + structure("m", mr=[f"<m:e>{math('1')}</m:e>" * 2] * 2), "2 1, 1; 1, 1"),
    (structure("eqArr", e=["x&amp;=1", "y&amp;=2"]), "x=1; y=2"),
    (structure("bar", setting(pos="top"), e="x"), "x\u0305"),
    (structure("bar", e="x"), "x\u0332"),
    (structure("groupChr", e="a+b"), "a+b"),
    (math("A") + structure("groupChr", setting(chr="→"), e="heat") + math("B"), "A→^(heat)B"),
    (structure("func", fName=structure("limLow", e="lim", lim="n→0"), e="x"), "lim_(n→0) x"),
    (math("5") + '<m:r><w:sym w:font="Symbol" w:char="F0B1"/></m:r>' + math("2"), "5±2"),
]


@pytest.mark.parametrize(("content", "text"), EQUATIONS, ids=[text for _, text in EQUATIONS])
def test_an_equation_reads_as_it_is_drawn(verbatim, content, text):
    assert text_of(verbatim, equation(content)) == text


def test_what_an_equation_leaves_out_is_a_warning(verbatim):
    result = read(verbatim, equation(math("5", STRUCK) + math("6", "<w:vanish/>")))
    assert "struck out" in result.stderr
    assert "formatted as hidden" in result.stderr


def test_an_equation_is_hidden_with_its_paragraph(verbatim):
    styles = '<w:style w:styleId="Key"><w:rPr><w:vanish/></w:rPr></w:style>'
    answer = f"<m:oMath>{structure('d', e=over('1', '2'))}</m:oMath>"
    body = paragraph(answer, '<w:pStyle w:val="Key"/>') + paragraph("Next")
    assert text_of(verbatim, body, styles=styles) == "Next"


def test_a_note_in_an_equation_is_counted(verbatim):
    body = equation(math("x") + '<m:r><w:footnoteReference w:id="1"/></m:r>')
    notes = f'<w:footnote w:id="1">{paragraph(run("In metres"))}</w:footnote>'
    assert text_of(verbatim, body, footnotes=notes) == "x[1]\n\n[1] In metres"
