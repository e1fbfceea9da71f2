// The pane of the source: drawn pages if the words have boxes, and otherwise the file or one part.
import { data } from "./data.js";
import { add, element } from "./dom.js";
import { DrawnPages, readPages } from "./drawn_pages.js";
import { Pane } from "./pane.js";

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

const pagesWithWords = readPages();
export const drawnPages =
  pagesWithWords.length > 0 ? new DrawnPages(element("source"), pagesWithWords) : null;
// The one source that is shown. Its pane is null if there are drawn pages, or if it is not text.
export const shown = { index: null, pane: null, lineStarts: [] };

// The same number of units, with nothing in them that is invisible or turns the text around.
function legible(source) {
  return source
    .replace(/\r(?!\n)/g, "\n")
    .replace(/[\0-\x08\x0b\x0c\x0e-\x1f]/g, (c) => String.fromCharCode(0x2400 + c.charCodeAt(0)))
    .replace(/[\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g, "\u2426");
}

// A line with a tag runs from the left. Words from the right are set apart from its tags, and so
// keep their punctuation.
function rightToLeftBetweenTags(content) {
  if (!RIGHT_TO_LEFT.test(content)) return [];
  const touchesTag = (start, end) => content[start - 1] === ">" || content[end] === "<";
  return [...content.matchAll(/[^<>\r\n]+/g)]
    .filter(([words]) => RIGHT_TO_LEFT.test(words))
    .map((match) => [match.index, match.index + match[0].length])
    .filter(([start, end]) => touchesTag(start, end));
}

export function showSource(index) {
  if (shown.index === index) return;
  shown.index = index;
  if (drawnPages) return;
  const { content } = data.sources[index];
  shown.pane?.stopRevealing();
  shown.pane = null;
  element("part").selectedIndex = index;
  element("wrapper").hidden = content === null;
  if (content === null) {
    element("source").textContent = "These bytes are not text.";
    return;
  }
  const layout = { spans: rightToLeftBetweenTags(content), spanName: "bdi" };
  shown.pane = new Pane(element("source"), legible(content), layout);
  shown.lineStarts = [0, ...Array.from(shown.pane.content.matchAll(/\n/g), (end) => end.index + 1)];
}

// `changed` is called when the user has chosen another part, or another way to show it.
export function offerSourceChoices(changed) {
  if (drawnPages) return;
  for (const { part } of data.sources) add(element("part"), "option", part || "(the file itself)");
  element("parts").hidden = data.sources.every(({ part }) => !part);
  element("part").addEventListener("change", ({ target }) => {
    showSource(target.selectedIndex);
    changed();
  });
  element("wrap").addEventListener("change", ({ target }) => {
    element("source").classList.toggle("unwrapped", !target.checked);
    changed();
  });
}
