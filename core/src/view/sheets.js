// The pages of a document whose words have boxes, each word drawn in its box.

const SVG = "http://www.w3.org/2000/svg";

function shape(parent, name, attributes) {
  const made = parent.appendChild(document.createElementNS(SVG, name));
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, value);
  return made;
}

class Sheets {
  // `choose` is given the stretch of text of a word that is clicked.
  constructor(pane, { words, text }, choose) {
    this.text = text;
    this.words = [];
    this.pages = new Map();
    this.lit = new Map();
    // Six numbers a word: its distance from the one before, its page, and its box.
    for (let i = 0, start = 0; i < words.length; i += 6) {
      const [distance, page, x0, y0, x1, y1] = words.slice(i, i + 6);
      const word = { start: (start += distance), end: text.length, page, x0, y0, x1, y1 };
      if (i > 0) this.words.at(-1).end = start;
      this.words.push(word);
      if (!this.pages.has(page)) this.pages.set(page, { words: [] });
      this.pages.get(page).words.push(word);
    }

    // A page is drawn when it first comes into sight, which keeps a long document smooth.
    const sight = new IntersectionObserver((entries) => {
      for (const { target, isIntersecting } of entries) {
        if (isIntersecting) this.draw(this.pages.get(Number(target.dataset.page)), choose);
      }
    });
    const least = (side) => this.words.reduce((a, word) => Math.min(a, word[side]), Infinity);
    const most = (side) => this.words.reduce((a, word) => Math.max(a, word[side]), 0);
    const margin = 200;
    const [left, top] = [least("x0") - margin, least("y0") - margin];
    const viewBox = [left, top, most("x1") + margin - left, most("y1") + margin - top].join(" ");
    for (const [number, page] of this.pages) {
      pane.appendChild(document.createElement("h3")).textContent = `Page ${number}`;
      page.svg = shape(pane, "svg", { viewBox, "data-page": number });
      page.lights = shape(page.svg, "g", {});
      sight.observe(page.svg);
    }
  }

  draw(page, choose) {
    if (page.isDrawn) return;
    page.isDrawn = true;
    for (const { start, end, x0, y0, x1, y1 } of page.words) {
      const spelled = this.text.slice(start, end);
      const drawn = shape(page.svg, "text", {
        x: x0,
        y: y1 - 0.22 * (y1 - y0),
        "font-size": 0.85 * (y1 - y0),
        textLength: x1 - x0,
        lengthAdjust: "spacingAndGlyphs",
      });
      drawn.textContent = spelled.trim();
      const first = end - spelled.trimStart().length;
      drawn.addEventListener("click", () => choose([first, first + spelled.trim().length]));
    }
  }

  indexAt(position) {
    return partitionPoint(this.words.length, (i) => this.words[i].end <= position);
  }

  // Lights the words of some stretches of text, in place of what had that name.
  light(name, stretches) {
    for (const box of this.lit.get(name) ?? []) box.remove();
    const boxes = stretches.flatMap(([start, end]) => {
      return this.words.slice(this.indexAt(start), this.indexAt(end - 1) + 1).slice(0, MOST_HIGHLIGHTS);
    });
    const lights = boxes.map(({ page, x0, y0, x1, y1 }) => {
      const box = { class: name, x: x0, y: y0, width: x1 - x0, height: y1 - y0 };
      return shape(this.pages.get(page).lights, "rect", box);
    });
    this.lit.set(name, lights);
  }

  reveal() {
    this.lit.get("words")?.[0]?.scrollIntoView({ block: "center" });
  }
}
