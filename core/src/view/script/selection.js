// The browser's own selection: following it, keeping it to one pane, and copying it.
import { data } from "./data.js";
import { clamp, element, frameOf } from "./dom.js";
import { lightFromSource, lightText, revealInSource, revealInText } from "./lights.js";
import { textOf } from "./source_map.js";
import { drawnPages, shown } from "./source_view.js";
import { textPane } from "./text_view.js";

let heldPointer = null; // Where it is, while a button is held.

function paneOf(selection) {
  return [textPane, shown.pane].find((pane) => pane?.element.contains(selection.anchorNode));
}

// A drag that slips out of its pane ends at the nearest point in that pane.
function keepInPane(selection) {
  const pane = paneOf(selection)?.element;
  if (!heldPointer || !pane || pane.contains(selection.focusNode)) return;
  const { left, top, right, bottom } = frameOf(pane);
  const caret = document.caretPositionFromPoint?.(
    clamp(heldPointer.x, left + 2, right - 2),
    clamp(heldPointer.y, top + 2, bottom - 2),
  );
  if (caret && pane.contains(caret.offsetNode)) selection.extend(caret.offsetNode, caret.offset);
  else selection.extend(selection.anchorNode, selection.anchorOffset);
}

// The pane that the user works in stays still, and the other follows.
function lightSelection() {
  const selection = getSelection();
  const pane = paneOf(selection);
  if (!pane) return;
  keepInPane(selection);
  const stretch = pane.stretchOf(selection.getRangeAt(0));
  if (pane === textPane) lightText(stretch);
  else lightFromSource(stretch ? textOf(shown.index, stretch) : [], stretch);
  const isOnPages = document.activeElement === drawnPages?.element;
  if (pane === textPane && !isOnPages) revealInSource();
  else revealInText();
}

// The browser would give each cell a line of its own, and copy the symbols for control characters.
function copySelection(event) {
  const selection = getSelection();
  const pane = paneOf(selection);
  const stretch = !selection.isCollapsed && pane?.stretchOf(selection.getRangeAt(0));
  if (!stretch) return;
  const content = pane === textPane ? data.text : data.sources[shown.index].content;
  event.clipboardData.setData("text/plain", content.slice(...stretch));
  event.preventDefault();
}

function isSelectAll({ key, code, ctrlKey, metaKey, altKey, shiftKey }) {
  const isA = /^[ -~]$/.test(key) ? key.toLowerCase() === "a" : code === "KeyA"; // As in Russian.
  return isA && (ctrlKey || metaKey) && !altKey && !shiftKey;
}

function selectAllOfPane(event) {
  if (!isSelectAll(event)) return;
  event.preventDefault();
  const pane = (element("source-side").contains(document.activeElement) && shown.pane) || textPane;
  pane.select([0, pane.content.length]);
}

export function followSelection() {
  document.addEventListener("pointerdown", (event) => (heldPointer = event));
  document.addEventListener("pointermove", (event) => (heldPointer &&= event));
  document.addEventListener("pointercancel", () => (heldPointer = null));
  document.addEventListener("pointerup", () => {
    keepInPane(getSelection());
    heldPointer = null;
  });
  document.addEventListener("selectionchange", lightSelection);
  document.addEventListener("copy", copySelection);
  document.addEventListener("keydown", selectAllOfPane);
}
