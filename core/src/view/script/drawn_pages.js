// All the pages whose words have boxes, one below the other in a pane.
import { data, partitionPoint, trimmed } from "./data.js";
import { bringIntoSight } from "./dom.js";
import { DrawnPage, sizeOfWord } from "./drawn_page.js";

const PAGE_MARGIN = 200; // Tenths of a point.
const MOST_LIT_WORDS = 20000;

const median = (numbers) => Float64Array.from(numbers).sort()[numbers.length >> 1];

// Six numbers a word: the distance of its start from that of the word before, its box, its angle.
// A word reaches to the next, or to the end of its page.
export function readPages() {
  let position = 0;
  const pages = data.drawnPages.map((page) => {
    const words = [];
    for (let i = 0; i < page.words.length; i += 6) {
      const [distance, left, top, right, bottom, angle] = page.words.slice(i, i + 6);
      position += distance;
      words.push({ start: position, left, top, right, bottom, angle });
    }
    const pageEnd = data.pageStarts[page.number] ?? data.text.length;
    words.forEach((word, i) => {
      [word.start, word.end] = trimmed([word.start, words[i + 1]?.start ?? pageEnd]);
    });
    return { ...page, words: words.filter((word) => word.start < word.end) };
  });
  return pages.filter((page) => page.words.length > 0);
}

function around(boxes) {
  const most = (side, pick) => boxes.reduce((a, box) => pick(a, box[side]), boxes[0][side]);
  const [left, top] = [most("left", Math.min), most("top", Math.min)];
  return new DOMRect(left, top, most("right", Math.max) - left, most("bottom", Math.max) - top);
}

// The margins of the paper would only make the words smaller. So a page is cut to its words, but
// is no smaller than most pages are.
function boundsOf(pages) {
  const own = pages.map((page) => around(page.words));
  const sides = ["left", "top", "right", "bottom"];
  const usual = Object.fromEntries(
    sides.map((side) => [side, median(own.map((box) => box[side]))]),
  );
  return pages.map((page, i) => {
    if (page.picture) return new DOMRect(0, 0, page.width, page.height);
    const { x, y, width, height } = around([own[i], usual]);
    return new DOMRect(
      x - PAGE_MARGIN,
      y - PAGE_MARGIN,
      width + 2 * PAGE_MARGIN,
      height + 2 * PAGE_MARGIN,
    );
  });
}

export class DrawnPages {
  lit = new Map(); // The shapes of each layer.

  // There is at least one page.
  constructor(pane, pages) {
    const bounds = boundsOf(pages);
    this.element = pane;
    this.pages = pages.map((page, i) => new DrawnPage(pane, page, bounds[i]));
    for (const page of this.pages) page.words.forEach((word) => (word.page = page));
    this.words = this.pages.flatMap((page) => page.words);
    this.usualWidth = median(bounds.map((box) => box.width));
    // What a picture has to the left of its words, beyond the margin of a drawn page.
    this.spareMargin =
      median(pages.map((page, i) => around(page.words).x - bounds[i].x)) - PAGE_MARGIN;
    this.usualWordHeight = median(this.words.map((word) => sizeOfWord(word).height));
    pane.classList.add("drawn");
    this.drawWhenInSight();
  }

  // This keeps a long document smooth.
  drawWhenInSight() {
    const pageOf = new Map(this.pages.map((page) => [page.svg, page]));
    const draw = (entries) => {
      for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
        pageOf.get(target)?.draw();
        pageOf.delete(target);
      }
    };
    const sight = new IntersectionObserver(draw, { root: this.element, rootMargin: "50%" });
    for (const page of this.pages) sight.observe(page.svg);
  }

  wordsIn([start, end]) {
    const { words } = this;
    const first = partitionPoint(words.length, (i) => words[i].end <= start);
    return words.slice(
      first,
      partitionPoint(words.length, (i) => words[i].start < end),
    );
  }

  // Lights the words of some stretches of text, in place of what that layer had.
  light(layer, stretches) {
    for (const shape of this.lit.get(layer) ?? []) shape.remove();
    const words = stretches.flatMap((stretch) => this.wordsIn(stretch)).slice(0, MOST_LIT_WORDS);
    this.lit.set(
      layer,
      words.map((word) => word.page.light(layer, word)),
    );
  }

  reveal() {
    const shapes = this.lit.get("words") ?? [];
    if (shapes.length === 0) return;
    const [first, last] = [shapes[0], shapes.at(-1)].map((shape) => shape.getBoundingClientRect());
    bringIntoSight(this.element, first, last);
  }

  // The page at a height in the window, or the next.
  pageNear(clientY) {
    const isAbove = (i) => this.pages[i].svg.getBoundingClientRect().bottom < clientY;
    return this.pages[partitionPoint(this.pages.length - 1, isAbove)];
  }
}
