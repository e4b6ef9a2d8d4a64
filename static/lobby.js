// The lobby: a host's unsent name is queried, the game begins at the page's top, and the Wi-Fi's code comes into view.
import { byId, on } from "./page.js";

let started = false, warned = false;

on("click", (event) => {
  const name = byId("join-name");
  if (warned || !event.target.closest("#start button") || !name?.value.trim()) return;
  warned = true;
  event.preventDefault();
  byId("join-name-problem").textContent = name.form.dataset.unseated;
  scrollTo(0, 0);
});

on("table:updated", () => {
  if (started || byId("seats")) return;
  started = true;
  if (byId("sheet").querySelector(".swatches")) byId("sheet").close();
  scrollTo(0, 0);
});

on("submit", ({ target }) => target.querySelector("iframe")?.scrollIntoView({ block: "center" }));
