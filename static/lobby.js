// The lobby: a host without a seat is asked before the start, the page follows a change of game, the game begins at
// the page's top, and the Wi-Fi's code comes into view.
import { byId, on } from "./page.js";

const game = () => byId("table").classList[0], firstGame = game();
const isPhone = () => Math.min(screen.width, screen.height) < 600;
let started = false, warned = false;

on("click", (event) => {
  const name = byId("join-name");
  if (warned || !event.target.closest("#start button") || !name || !(name.value.trim() || isPhone())) return;
  warned = true;
  event.preventDefault();
  byId("join-name-problem").textContent = name.form.dataset.unseated;
  scrollTo(0, 0);
});

on("table:updated", () => {
  if (game() !== firstGame) location.reload(); // each game has styles and scripts of its own
  if (started || byId("seats")) return;
  started = true;
  if (byId("sheet").querySelector(".swatches")) byId("sheet").close();
  scrollTo(0, 0);
});

on("submit", ({ target }) => target.querySelector("iframe")?.scrollIntoView({ block: "center" }));
