// Selecting on the drawn pages: from one word to another, in the order of the text.
import { clamp, frameOf } from "./dom.js";

// Of the distance by which the pointer has left the pane, it scrolls this share in each frame.
const SCROLL_RATE = 0.25;
const LEAST_DRAG_PIXELS = 4;

// `select` is given a stretch of the text.
export function selectByDragging(pages, select) {
  const pane = pages.element;
  const wordNear = ({ x, y }) => pages.pageNear(y).wordNear(x, y);
  let anchor = null; // The words at the two ends of the selection.
  let focus = null;

  const extendTo = (word) => {
    if (word === focus) return;
    focus = word;
    select([Math.min(anchor.start, word.start), Math.max(anchor.end, word.end)]);
  };

  const follow = (press) => {
    let pointer = null; // Once it has moved.
    const step = () => {
      if (!pointer) return;
      const { left, top, right, bottom } = frameOf(pane);
      const [x, y] = [clamp(pointer.x, left, right), clamp(pointer.y, top, bottom)];
      pane.scrollBy(SCROLL_RATE * (pointer.x - x), SCROLL_RATE * (pointer.y - y));
      extendTo(wordNear({ x, y }).word);
    };
    let frame = requestAnimationFrame(function again() {
      step();
      frame = requestAnimationFrame(again);
    });
    const move = (event) => {
      if (pointer || Math.hypot(event.x - press.x, event.y - press.y) >= LEAST_DRAG_PIXELS)
        pointer = event;
    };
    const release = () => {
      step();
      cancelAnimationFrame(frame);
      removeEventListener("mousemove", move);
    };
    addEventListener("mousemove", move);
    addEventListener("mouseup", release, { once: true });
  };

  // A tap comes as these events of the mouse too, and a finger that moves scrolls.
  pane.addEventListener("mousedown", (event) => {
    if (event.button !== 0 || !event.target.closest("svg")) return;
    event.preventDefault();
    pane.focus({ preventScroll: true });
    const { word, isOnIt } = wordNear(event);
    if (!event.shiftKey || !anchor) anchor = word;
    focus = null;
    if (isOnIt || event.shiftKey) extendTo(word);
    follow(event);
  });
}
