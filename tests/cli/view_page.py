"""The view page of a document, open in a browser."""

from browser import DESKTOP, FIND_WORDS, lies_in

# The text of each of a highlight's ranges in a pane, and where the first starts.
LIT = """
const pane = document.querySelector(arguments[0]);
const ranges = [...CSS.highlights.get(arguments[1])]
  .filter((lit) => pane.contains(lit.startContainer))
  .map((lit) => {
    const range = new Range();
    range.setStart(lit.startContainer, lit.startOffset);
    range.setEnd(lit.endContainer, lit.endOffset);
    return range;
  });
return [ranges.map(String), ranges[0]?.getClientRects()[0].toJSON()];
"""


class ViewPage:
    def __init__(self, verbatim, browser):
        self.verbatim = verbatim
        self.browser = browser
        self.path = verbatim.folder / "view.html"

    def show(self, content, *options, name="a.html", size=DESKTOP):
        self.verbatim("view", self.verbatim.write(name, content), "-o", self.path, *options)
        self.browser.open(self.path, size)

    def select(self, pane, words):
        select = "getSelection().empty(); getSelection().addRange(range)"
        self.browser.run(FIND_WORDS + select, pane, words)
        self.browser.settle()

    def drag_over(self, pane, first, last):
        start, end = (self.browser.box_of_words(pane, words) for words in (first, last))
        self.browser.drag(
            (start["left"] + 1, start["top"] + start["height"] / 2),
            (end["right"] - 1, end["top"] + end["height"] / 2),
        )

    def lit(self, pane, layer="words"):
        """What is lit in a pane. The words have to start in sight."""
        texts, first = self.browser.run(LIT, pane, layer)
        assert layer != "words" or not texts or lies_in(first, self.browser.box(pane))
        return texts

    def whereabouts(self):
        return self.browser.text("#where"), self.browser.text("#headings")
