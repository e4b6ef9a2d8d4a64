// When the game starts, every page begins at its top, and what was open over the lobby closes.
import { byId, on } from "./page.js";

let started = false;

on("table:updated", () => {
  if (started || byId("seats")) return;
  started = true;
  if (byId("sheet").querySelector(".swatches")) byId("sheet").close();
  scrollTo(0, 0);
});
