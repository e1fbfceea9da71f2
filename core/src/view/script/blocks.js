// Fills a pane with some content, in blocks that the browser lays out only when they are in sight.
import { add } from "./dom.js";

const BLOCK_LENGTH = 4000;
const USUAL_LINE_LENGTH = 80;

// A block ends only with a line, so that finding meets no break that the content lacks.
function endOfBlock(content, start, end) {
  if (end - start <= BLOCK_LENGTH) return end;
  const cut = content.slice(start, start + BLOCK_LENGTH).lastIndexOf("\n") + 1;
  return cut > 0 ? start + cut : Math.min(content.indexOf("\n", start) + 1 || end, end);
}

export class Blocks {
  starts = []; // Where each of the text nodes starts. Together they have all the content.
  nodes = [];

  // `spans` are ascending stretches that each get an element named `spanName`.
  constructor(pane, content, { tables = [], spans = [], spanName }) {
    Object.assign(this, { pane, content, spans, spanName, nextSpan: 0 });
    pane.replaceChildren();
    let done = 0;
    for (const { cells, end } of tables) {
      this.addLines(done, cells[0][0]);
      done = end + (content[end] === "\n" ? 1 : 0);
      this.addTable(cells, done);
    }
    this.addLines(done, content.length);
  }

  addNode(parent, start, end) {
    if (start >= end) return;
    this.starts.push(start);
    this.nodes.push(parent.appendChild(new Text(this.content.slice(start, end))));
  }

  addBlock(parent, start, end) {
    const block = add(parent, "div");
    while (start < end && this.spans[this.nextSpan]?.[0] < end) {
      const [first, last] = this.spans[this.nextSpan];
      this.addNode(block, start, first);
      this.addNode(add(block, this.spanName), Math.max(first, start), Math.min(last, end));
      start = Math.min(last, end);
      if (last <= end) ++this.nextSpan;
    }
    this.addNode(block, start, end);
    return block;
  }

  addLines(start, end) {
    while (start < end) {
      const next = endOfBlock(this.content, start, end);
      const block = this.addBlock(this.pane, start, next);
      const lines = block.textContent.split("\n").length;
      block.style.setProperty("--lines", Math.max(lines, (next - start) / USUAL_LINE_LENGTH));
      start = next;
    }
  }

  // A cell wraps within its own column. It holds the white space after it too.
  addTable(cells, end) {
    const grid = add(this.pane, "div");
    grid.className = "table";
    grid.dir = "auto";
    grid.style.setProperty("--lines", cells.at(-1)[1] + 1);
    cells.forEach(([start, row, column, rows, columns], index) => {
      const cell = this.addBlock(grid, start, cells[index + 1]?.[0] ?? end);
      cell.style.gridArea = `${row + 1} / ${column + 1} / span ${rows} / span ${columns}`;
    });
  }
}
