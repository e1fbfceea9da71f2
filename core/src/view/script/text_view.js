// The pane of the canonical text.
import { data } from "./data.js";
import { element } from "./dom.js";
import { Pane } from "./pane.js";

export const textPane = new Pane(element("text"), data.text, {
  tables: data.tables,
  spans: data.outline,
  spanName: "b",
});
