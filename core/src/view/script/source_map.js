// From the text to the sources that it came from, and back. A source is the file, or a part of it.
import { data, partitionPoint } from "./data.js";

// Six numbers a row: the gap before it and its length in the text; which of the sources it comes
// from; the gap and length there; and the units there for each of the text (0 if it is not cut).
const rows = [];
const rowsBySource = data.sources.map(() => []);
for (let i = 0, textEnd = 0, end = 0; i < data.rows.length; i += 6) {
  const [textGap, textLength, source, gap, length, step] = data.rows.slice(i, i + 6);
  const textStart = textEnd + textGap;
  const start = end + gap;
  textEnd = textStart + textLength;
  end = start + length;
  rows.push({ index: rows.length, textStart, textEnd, source, start, end, step, rank: 0 });
  rowsBySource[source].push(rows.at(-1));
}

// A row's rank counts in the order of its source. Cells that share a string have the same.
for (const own of rowsBySource) {
  [...own]
    .sort((a, b) => a.start - b.start)
    .forEach((row, i, sorted) => {
      if (i > 0) row.rank = sorted[i - 1].rank + (row.start > sorted[i - 1].start ? 1 : 0);
    });
}

function rowsIn([start, end]) {
  const first = partitionPoint(rows.length, (i) => rows[i].textEnd <= start);
  return rows.slice(
    first,
    partitionPoint(rows.length, (i) => rows[i].textStart < end),
  );
}

function pieceOf(row, [start, end]) {
  return [
    row.start + row.step * Math.max(start - row.textStart, 0),
    row.end - row.step * Math.max(row.textEnd - end, 0),
  ];
}

export const hullOf = (a, b) => [Math.min(a[0], b[0]), Math.max(a[1], b[1])];

// The sources that some text comes from, in its order.
export const sourcesOf = (stretch) => [...new Set(rowsIn(stretch).map((row) => row.source))];

// The `pieces` of one source that give some stretches of text, and `runs` of those with the markup
// between them. A run ends where the source has other text.
export function behind(source, stretches) {
  const [pieces, runs] = [[], []];
  let rank = NaN;
  for (const stretch of stretches) {
    for (const row of rowsIn(stretch).filter((row) => row.source === source)) {
      const piece = pieceOf(row, stretch);
      const goesOn = row.rank === rank || row.rank === rank + 1;
      pieces.push(piece);
      runs.push(goesOn ? hullOf(runs.pop(), piece) : piece);
      rank = row.rank;
    }
  }
  return { pieces, runs };
}

// The stretches of text that a stretch of one source holds, or has a part in.
export function textOf(source, [start, end]) {
  const units = (row, count) => (row.step === 0 ? 0 : Math.floor(Math.max(count, 0) / row.step));
  const stretches = [];
  let last = null;
  for (const row of rowsBySource[source].filter((row) => row.start < end && start < row.end)) {
    const own = [
      row.textStart + units(row, start - row.start),
      row.textEnd - units(row, row.end - end),
    ];
    const goesOn = last?.index === row.index - 1 && (last.end <= end || !last.step);
    stretches.push(goesOn ? hullOf(stretches.pop(), own) : own);
    last = row;
  }
  return stretches;
}

// An offset map has three numbers a run: its first position, the offset there, and the step.
export function offsetIn(map, position) {
  const run = 3 * (partitionPoint(map.length / 3, (i) => map[3 * i] <= position) - 1);
  return Math.ceil(map[run + 1] + (position - map[run]) * map[run + 2]);
}
