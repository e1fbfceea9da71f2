// Steps through the occurrences of the quote, and says how each differs from what was asked.
import { MOST_LIGHTS, data } from "./data.js";
import { element, isolated } from "./dom.js";
import { goTo, markOccurrences } from "./lights.js";

const SET_ASIDE = {
  folded: "Found with other case, or other shapes of quote marks or dashes.",
  loose: "Found once marks, punctuation, or list and footnote numbers are set aside.",
  fuzzy: "Not found as asked. This passage is only similar.",
};

function tellHowItDiffers(index) {
  const { differences, omitted } = data.asked.comparisons[index];
  const quoted = (words) => (words ? ["\u201c", isolated(words), "\u201d"] : "nothing");
  const parts = [
    ["Asked: ", quoted(data.asked.quote), "\n", SET_ASIDE[data.asked.match]],
    differences.map((one) => [" It has ", quoted(one.actual), " for ", quoted(one.quoted), "."]),
    omitted.map((words) => [" The quote leaves out ", quoted(words), "."]),
  ];
  element("asked").hidden = false;
  element("asked").replaceChildren(...parts.flat(Infinity));
}

export function stepThroughOccurrences() {
  const count = data.marked.length;
  let current = 0;
  const step = (by) => {
    current = (current + by + count) % count;
    const first = Math.max(current - MOST_LIGHTS / 2, 0);
    element("count").textContent = `${current + 1} of ${count}`;
    if (data.asked) tellHowItDiffers(current);
    markOccurrences(data.marked.slice(first, first + MOST_LIGHTS));
    goTo(data.marked[current]);
  };
  element("stepper").hidden = false;
  element("previous").hidden = element("next").hidden = count === 1;
  element("previous").addEventListener("click", () => step(-1));
  element("count").addEventListener("click", () => step(0));
  element("next").addEventListener("click", () => step(1));
  step(0);
}
