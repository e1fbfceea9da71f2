// Fills in the head of the page, and joins its parts.
import { data } from "./data.js";
import { add, element } from "./dom.js";
import { goTo, lightText, paint, repaint, revealInSource } from "./lights.js";
import { stepThroughOccurrences } from "./occurrences.js";
import { fillOutline } from "./outline.js";
import { selectByDragging } from "./page_drag.js";
import { followSelection } from "./selection.js";
import { drawnPages, offerSourceChoices } from "./source_view.js";
import { textPane } from "./text_view.js";
import { offerZoom } from "./zoom.js";

const MOST_WARNINGS_UNFOLDED = 3;

function fillHead() {
  document.title = `${data.title ?? data.name} \u2013 Verbatim`;
  element("name").textContent = data.name;
  element("facts").textContent = element("facts").title = data.facts.join(" \u00b7 ");
}

function showWarnings() {
  const count = data.warnings.length;
  const hasRoom = matchMedia("(min-width: 700px) and (min-height: 500px)").matches;
  element("warnings").hidden = count === 0;
  element("warnings").open = hasRoom && count <= MOST_WARNINGS_UNFOLDED;
  element("warning-count").append(
    `${count} warning${count > 1 ? "s" : ""}: some text may be missing`,
  );
  for (const warning of data.warnings) add(element("warning-list"), "li", warning);
}

function offerDimming() {
  element("dimmer").hidden = data.notMain.length === 0;
  element("dim").addEventListener("change", ({ target }) => {
    paint("dimmed", target.checked ? data.notMain : []);
  });
}

fillHead();
showWarnings();
fillOutline(goTo);
offerDimming();
offerSourceChoices(() => {
  repaint();
  revealInSource();
});
followSelection();
if (drawnPages) {
  offerZoom(drawnPages);
  selectByDragging(drawnPages, (stretch) => textPane.select(stretch));
}
if (data.marked.length > 0) stepThroughOccurrences();
else lightText(null);
