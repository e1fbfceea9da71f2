// The status line: the offsets of what is lit, as `cite` gives and takes them.
import { countUpTo, data } from "./data.js";
import { element } from "./dom.js";
import { offsetIn, sourcesOf } from "./source_map.js";
import { shown } from "./source_view.js";

const offsetsOf = (map, stretch) => stretch.map((at) => offsetIn(map, at)).join(":");

// `inSource` is a stretch of the source that is shown, or null.
export function tellOffsets(stretches, inSource) {
  const facts = [];
  if (stretches.length > 0) {
    const more = stretches.length > 1 ? ` and ${stretches.length - 1} more` : "";
    facts.push(`range ${offsetsOf(data.rangeMap, stretches[0])} (${data.unit})${more}`);
  }
  if (inSource) {
    const { part, offsetMap } = data.sources[shown.index];
    const bytes = offsetsOf(offsetMap, inSource);
    facts.push(part ? `bytes ${bytes} of the part ${part}` : `span ${bytes}`);
    if (shown.pane) facts.push(`line ${countUpTo(shown.lineStarts, inSource[0])}`);
    if (stretches.length === 0) facts.push("no text comes from here");
  }
  const others = new Set(stretches.flatMap(sourcesOf).filter((source) => source !== shown.index));
  if (others.size > 0) {
    const [first] = others;
    const name =
      others.size > 1 ? `${others.size} other parts` : data.sources[first].part || "the file";
    facts.push(`${inSource ? "also " : ""}from ${name}`);
  }
  element("status").textContent = facts.join("    ") || "Nothing is selected.";
}
