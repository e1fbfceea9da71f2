// Says where a reader finds some text: its place or page, or else its paragraph, and its headings.
import { countUpTo, data, trimmed } from "./data.js";
import { element, isolated } from "./dom.js";
import { headingsAt, markInOutline } from "./outline.js";

// Two entries a place: the distance of its start from that of the one before, and its name.
const placeStarts = [];
for (let i = 0; i < data.places.length; i += 2)
  placeStarts.push((placeStarts.at(-1) ?? 0) + data.places[i]);
const paragraphStarts = Array.from(
  data.text.matchAll(/\n\n+/g),
  (gap) => gap.index + gap[0].length,
);

const placeAt = (position) => data.places[2 * countUpTo(placeStarts, position) - 1] ?? "";
const pageAt = (position) => Math.max(countUpTo(data.pageStarts, position), 1);

function numbered(noun, first, last) {
  return first === last ? `${noun} ${first}` : `${noun}s ${first}\u2013${last}`;
}

// A place is more exact than a page, and has its number if that matters. Paragraphs count from the
// heading that they are under.
function nameOf(first, last, heading) {
  const [from, to] = [placeAt(first), placeAt(last)];
  if (from)
    return to && to !== from ? [isolated(from), " \u2013 ", isolated(to)] : [isolated(from)];
  if (data.pageStarts.length > 0) return [numbered("page", pageAt(first), pageAt(last))];
  const before = heading ? countUpTo(paragraphStarts, heading.end) : -1;
  const numberAt = (position) => countUpTo(paragraphStarts, position) - before;
  if (numberAt(first) === 0) return ["heading"];
  const staysInSection = !placeAt(last) && headingsAt(last).at(-1) === heading;
  if (!staysInSection) return [`from paragraph ${numberAt(first)}`];
  return [numbered("paragraph", numberAt(first), numberAt(last))];
}

// Or that nothing is selected, if the stretch is undefined.
export function tellWhereabouts(stretch) {
  const [start, end] = trimmed(stretch ?? [0, 0]);
  if (start === end) {
    element("where").replaceChildren();
    element("headings").replaceChildren("Select text to see where it comes from.");
    markInOutline();
    return;
  }
  // A footnote does not belong to the last section, nor a slide to the title of the one before.
  const path = headingsAt(start).filter((heading) => placeAt(heading.start) === placeAt(start));
  const titles = path.map((heading) => isolated(data.text.slice(heading.start, heading.end)));
  element("where").replaceChildren(...nameOf(start, end - 1, path.at(-1)));
  element("headings").replaceChildren(...titles.flatMap((title) => [" \u203a ", title]).slice(1));
  markInOutline(path.at(-1));
}
