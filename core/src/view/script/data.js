// The document, which comes as JSON. A stretch is [start, end), in the UTF-16 units of the text or
// of a source.
import { element } from "./dom.js";

export const data = JSON.parse(element("data").textContent);

// Of one kind. More would slow the page down, and could not all be seen.
export const MOST_LIGHTS = 1000;

// The first index below `count` of which `isBefore` is false, or `count`.
export function partitionPoint(count, isBefore) {
  let low = 0;
  while (low < count) {
    const middle = (low + count) >>> 1;
    if (isBefore(middle)) low = middle + 1;
    else count = middle;
  }
  return low;
}

// How many of some ascending positions lie at or before one.
export const countUpTo = (starts, at) => partitionPoint(starts.length, (i) => starts[i] <= at);

// A stretch of the text without the white space at its ends. That may be empty.
export function trimmed([start, end]) {
  while (start < end && /\s/.test(data.text[start])) ++start;
  while (start < end && /\s/.test(data.text[end - 1])) --end;
  return [start, end];
}
