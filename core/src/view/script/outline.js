// The headings: which are in force at a position, and the list of them beside the text.
import { data, partitionPoint } from "./data.js";
import { add, element } from "./dom.js";

const OUTLINE_GROUP = 100;

const headings = data.outline.map(([start, end, depth, reach]) => ({ start, end, depth, reach }));

// The outermost first. One in a box, such as a tip, holds only as far as that reaches.
export function headingsAt(position) {
  const path = [];
  let index = partitionPoint(headings.length, (i) => headings[i].start <= position);
  for (let depth = Infinity; depth > 0 && --index >= 0;) {
    const heading = headings[index];
    if (heading.reach <= position || heading.depth >= depth) continue;
    path.unshift(heading);
    depth = heading.depth;
  }
  return path;
}

// Or none, if it is undefined.
export function markInOutline(heading) {
  element("outline").querySelector("[aria-current]")?.removeAttribute("aria-current");
  heading?.button.setAttribute("aria-current", "location");
  heading?.button.scrollIntoView({ block: "nearest" });
}

// `choose` is given the stretch of a heading that is clicked.
export function fillOutline(choose) {
  const toggle = element("show-outline"); // Only a narrow window shows it.
  const setOpen = (isOpen) => toggle.setAttribute("aria-expanded", isOpen);
  toggle.hidden = document.querySelector("nav").hidden = headings.length < 2;
  toggle.addEventListener("click", () => setOpen(toggle.getAttribute("aria-expanded") === "false"));
  for (let first = 0; first < headings.length; first += OUTLINE_GROUP) {
    const some = headings.slice(first, first + OUTLINE_GROUP);
    const group = add(element("outline"), "div");
    group.style.setProperty("--lines", 1.2 * some.length);
    for (const heading of some) {
      const words = data.text.slice(heading.start, heading.end);
      heading.button = Object.assign(add(group, "button", words), { title: words, dir: "auto" });
      heading.button.style.setProperty("--depth", heading.depth);
      heading.button.addEventListener("click", () => {
        setOpen(false);
        choose([heading.start, heading.end]);
      });
    }
  }
}
