// The size of the drawn pages. A scale is in pixels for a tenth of a point.
import { clamp, element, frameOf } from "./dom.js";

const TRUE_SCALE = 96 / 720;
const [LEAST_SCALE, GREATEST_SCALE] = [0.05 * TRUE_SCALE, 16 * TRUE_SCALE];
const ZOOM_STEP = 1.25;
const WHEEL_PIXELS_PER_STEP = 50;
// At first a page fits its pane, as far as that leaves most words between so many pixels high.
const [LEAST_WORD_PIXELS, MOST_WORD_PIXELS] = [12, 22];
const PANE_PADDING = 32;

export function offerZoom(pages) {
  const pane = pages.element;
  const fitting = (width) => (pane.clientWidth - PANE_PADDING) / width;
  const forWords = (pixels) => pixels / (pages.usualWordHeight || 1);
  const readable = () =>
    clamp(fitting(pages.usualWidth), forWords(LEAST_WORD_PIXELS), forWords(MOST_WORD_PIXELS));
  let wanted = readable; // Asked again whenever the pane changes its size.
  let scale;

  const apply = () => {
    scale = clamp(wanted(), LEAST_SCALE, GREATEST_SCALE);
    pane.style.setProperty("--scale", scale);
    element("scale").textContent = `${Math.round((100 * scale) / TRUE_SCALE)}%`;
  };

  // The point of the page that is at (x, y) in the window stays there.
  const applyAround = ({ x, y }) => {
    const { svg } = pages.pageNear(y);
    const before = svg.getBoundingClientRect();
    apply();
    const after = svg.getBoundingClientRect();
    pane.scrollLeft += after.x + ((x - before.x) * after.width) / before.width - x;
    pane.scrollTop += after.y + ((y - before.y) * after.height) / before.height - y;
  };

  // The first word that is lit if it is in sight, and otherwise the middle of the pane.
  const centre = () => {
    const { left, top, right, bottom } = frameOf(pane);
    const lit = pages.lit.get("words")?.[0]?.getBoundingClientRect();
    const isInSight = lit?.x >= left && lit.x < right && lit.y >= top && lit.y < bottom;
    return isInSight ? lit : { x: (left + right) / 2, y: (top + bottom) / 2 };
  };

  const zoomTo = (size, point = centre()) => {
    wanted = size;
    applyAround(point);
  };
  const zoomBy = (steps, point) => {
    const next = scale * ZOOM_STEP ** steps;
    zoomTo(() => next, point);
  };

  element("zoom").hidden = false;
  element("zoom-in").addEventListener("click", () => zoomBy(1));
  element("zoom-out").addEventListener("click", () => zoomBy(-1));
  element("zoom-fit").addEventListener("click", () => {
    const { bounds } = pages.pageNear(centre().y);
    zoomTo(() => fitting(bounds.width));
  });
  pane.addEventListener("keydown", (event) => {
    const steps = { "+": 1, "=": 1, "-": -1 }[event.key];
    if (steps && !event.ctrlKey && !event.metaKey) zoomBy(steps);
  });
  pane.addEventListener(
    "wheel",
    (event) => {
      if (!event.ctrlKey) return; // A pinch on a touchpad comes with it too.
      event.preventDefault();
      zoomBy(clamp(-event.deltaY / WHEEL_PIXELS_PER_STEP, -1, 1), event);
    },
    { passive: false },
  );
  apply();
  pane.scrollLeft = pages.spareMargin * scale;
  new ResizeObserver(() => applyAround(centre())).observe(pane, { box: "border-box" });
}
