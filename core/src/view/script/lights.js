// Lights up some text, and what is behind it in the source.
import { MOST_LIGHTS } from "./data.js";
import { behind, hullOf, sourcesOf } from "./source_map.js";
import { drawnPages, showSource, shown } from "./source_view.js";
import { tellOffsets } from "./status.js";
import { textPane } from "./text_view.js";
import { tellWhereabouts } from "./whereabouts.js";

const LAYERS = ["dimmed", "marked", "markup", "words"]; // The last is painted on top.

// The stretches of text that are lit, and those of the occurrences of the quote.
const lit = { words: [], marked: [] };

export function paint(layer, inText, inSource = []) {
  if (layer !== "markup") drawnPages?.light(layer, inText);
  if (!CSS.highlights) return;
  const highlight = Object.assign(new Highlight(), { priority: LAYERS.indexOf(layer) });
  for (const stretch of inText) highlight.add(textPane.rangeOf(stretch));
  for (const stretch of shown.pane ? inSource.slice(0, MOST_LIGHTS) : []) {
    highlight.add(shown.pane.rangeOf(stretch));
  }
  CSS.highlights.set(layer, highlight);
}

// `selected` is what the user chose in the source, if anything.
export function repaint(selected = null) {
  const { pieces, runs } = behind(shown.index, lit.words);
  const others = lit.marked.filter((stretch) => stretch !== lit.words[0]);
  paint("marked", others, behind(shown.index, others).pieces);
  paint("markup", [], runs);
  paint("words", lit.words.slice(0, MOST_LIGHTS), pieces);
  // A part of a reference such as &rsquo; stands for all of it.
  const all = selected ? [selected, ...runs] : runs;
  tellOffsets(lit.words, all.length > 0 ? all.reduce(hullOf) : null);
  tellWhereabouts(lit.words[0]);
}

// Shows the source that a stretch starts in. It may be null.
export function lightText(stretch) {
  lit.words = stretch ? [stretch] : [];
  showSource(lit.words.flatMap(sourcesOf)[0] ?? shown.index ?? 0);
  repaint();
}

export function lightFromSource(stretches, selected) {
  lit.words = stretches;
  repaint(selected);
}

export function markOccurrences(stretches) {
  lit.marked = stretches;
}

export function revealInText() {
  if (lit.words.length > 0) textPane.reveal(lit.words[0]);
}

export function revealInSource() {
  drawnPages?.reveal();
  const [run] = behind(shown.index, lit.words).runs;
  if (run) shown.pane?.reveal(run);
}

export function goTo(stretch) {
  getSelection().removeAllRanges();
  lightText(stretch);
  revealInText();
  revealInSource();
}
