// One page whose words have boxes: its picture if it has one, and otherwise each word in its box.
// Lengths are in tenths of a point.
import { data } from "./data.js";
import { add, addShape } from "./dom.js";

// These count in the height of a word.
const TYPE_SIZE = 0.95;
const USUAL_LETTER_WIDTH = 0.5;
const LIGHT_MARGIN = 0.2; // At each end, so that the lights of a line join.
// A point beside a line is nearer to it than one as far above or below.
const WEIGHT_ACROSS_LINES = 8;

// The length and height of the word that fills a box when it is turned by its angle.
export function sizeOfWord({ start, end, left, top, right, bottom, angle }) {
  const [across, down] = [right - left, bottom - top];
  const [cos, sin] = [Math.cos, Math.sin].map((f) => Math.abs(f((angle * Math.PI) / 180)));
  const determinant = cos * cos - sin * sin;
  const length = (across * cos - down * sin) / determinant;
  const height = (down * cos - across * sin) / determinant;
  if (Math.abs(determinant) > 0.25 && length >= 0 && height >= 0) return { length, height };
  // Near the diagonal all boxes are square, and only the number of letters tells the shape.
  const shape = USUAL_LETTER_WIDTH * (end - start);
  const guess = (across + down) / ((shape + 1) * (cos + sin));
  return { length: shape * guess, height: guess };
}

// From a word's own frame, which starts at its middle, to that of the page.
function transformOf({ left, top, right, bottom, angle }) {
  return `translate(${(left + right) / 2} ${(top + bottom) / 2}) rotate(${angle})`;
}

// The text sets a "^" between a word and what is raised after it. The page has only the latter.
function lettersOf({ start, end }) {
  const isRaised = end - start > 1 && /^\S\^$/.test(data.text.slice(start - 1, start + 1));
  return data.text.slice(isRaised ? start + 1 : start, end);
}

export class DrawnPage {
  // `bounds` is the part of the page to show.
  constructor(pane, { number, words, picture }, bounds) {
    Object.assign(this, { words, picture, bounds });
    const figure = add(pane, "figure");
    figure.style.setProperty("--width", bounds.width);
    add(figure, "figcaption", `Page ${number}`);
    const viewBox = [bounds.x, bounds.y, bounds.width, bounds.height].join(" ");
    this.svg = addShape(figure, "svg", { viewBox, role: "img", "aria-label": `Page ${number}` });
    this.print = addShape(this.svg, "g");
    const dimmed = addShape(this.svg, "g", { class: "dimmed" });
    const lights = addShape(this.svg, "g", { class: "lights" });
    const [marked, lit] = ["marked", "words"].map((name) => addShape(lights, "g", { class: name }));
    this.layers = { dimmed, marked, words: lit };
  }

  draw() {
    if (this.picture) {
      const { width, height } = this.bounds;
      addShape(this.print, "image", {
        href: this.picture,
        width,
        height,
        preserveAspectRatio: "none",
      });
      return;
    }
    for (const word of this.words) {
      const { length, height } = sizeOfWord(word);
      addShape(this.print, "text", {
        transform: transformOf(word),
        "font-size": TYPE_SIZE * height,
        textLength: length,
        lengthAdjust: "spacingAndGlyphs",
      }).append(lettersOf(word));
    }
  }

  // Returns the shape, which the caller removes.
  light(layer, word) {
    const { length, height } = sizeOfWord(word);
    const width = length + 2 * LIGHT_MARGIN * height;
    const box = { x: -width / 2, y: -height / 2, width, height };
    return addShape(this.layers[layer], "rect", { ...box, transform: transformOf(word) });
  }

  // The word nearest to a point of the window, and whether the point is on it.
  wordNear(clientX, clientY) {
    const shown = this.svg.getBoundingClientRect();
    const x = this.bounds.x + ((clientX - shown.left) * this.bounds.width) / shown.width;
    const y = this.bounds.y + ((clientY - shown.top) * this.bounds.height) / shown.height;
    const distanceOf = ({ left, top, right, bottom, angle }) => {
      const gaps = [Math.max(left - x, x - right, 0), Math.max(top - y, y - bottom, 0)];
      const [along, across] = angle % 180 === 90 ? gaps.reverse() : gaps;
      return along + WEIGHT_ACROSS_LINES * across;
    };
    const word = this.words.reduce((a, b) => (distanceOf(b) < distanceOf(a) ? b : a));
    return { word, isOnIt: distanceOf(word) <= sizeOfWord(word).height };
  }
}
