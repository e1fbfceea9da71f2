// Making elements, and scrolling. Text goes into text nodes alone: nothing is parsed as markup.

export const element = (id) => document.getElementById(id);

export function add(parent, name, ...content) {
  const made = parent.appendChild(document.createElement(name));
  made.append(...content);
  return made;
}

export function addShape(parent, name, attributes = {}) {
  const made = parent.appendChild(document.createElementNS("http://www.w3.org/2000/svg", name));
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, value);
  return made;
}

// Words of the document among those of the page, so that each keep their own direction.
export const isolated = (words) => add(new DocumentFragment(), "bdi", words);

export const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

// The part of the window that a pane shows, without its scroll bars.
export function frameOf(pane) {
  const { left, top } = pane.getBoundingClientRect();
  return new DOMRect(left + pane.clientLeft, top, pane.clientWidth, pane.clientHeight);
}

// Shows all from one rectangle to another, or as much as fits from the first on.
export function bringIntoSight(pane, first, last) {
  const frame = frameOf(pane);
  if (first.top < frame.top || last.bottom > frame.bottom) {
    const room = frame.height - (last.bottom - first.top);
    pane.scrollTop += first.top - frame.top - clamp(room / 3, 2, frame.height / 2);
  }
  let [left, right] = [Math.min(first.left, last.left), Math.max(first.right, last.right)];
  if (right - left > frame.width) ({ left, right } = first);
  if (left < frame.left || right > frame.right) {
    const room = frame.width - (right - left);
    pane.scrollLeft += left - frame.left - Math.max(room / 3, 2);
  }
}
