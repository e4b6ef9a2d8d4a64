// Opens a sculpture's sheet, shows a player's letters for a moment, and plays each scene once.
import { connect } from "../live.js";
import { all, byId, on, tell } from "../page.js";

const PEEK_MS = 8000, SCENE_MS = 2200;
const root = document.documentElement.classList;
const screen = () => all("[data-screen]").pop()?.dataset.screen;
const lettersKnown = () => document.querySelector("[data-known]")?.dataset.known;
const focused = () => new URLSearchParams(location.search).get("focus");
let shown = screen(), known = lettersKnown(), asked = focused(), played = byId("scene")?.dataset.entry ?? 0, covering;

function peek(wanted) {
  clearTimeout(covering);
  if (root.toggle("peeking", wanted)) covering = setTimeout(peek, PEEK_MS, false);
}

function follow() {
  if (asked !== focused()) connect();
  asked = focused();
}

on("click", (event) => {
  const { target } = event, link = target.closest("[data-focus]");
  if (target.closest(".peek")) peek(!root.contains("peeking"));
  if (target.closest(".slots, .wrong-guesses")) peek(true);
  if (!link) return;
  event.preventDefault();
  // One entry in the history, so that Back leads from a sheet to all the sculptures.
  history[history.state ? "replaceState" : "pushState"]({}, "", link.href);
  follow();
});
on("keydown", ({ key }) => key === "Escape" && !byId("sheet").open && all(".sculpture [data-focus]")[0]?.click());
on("popstate", follow);
on("visibilitychange seat:closed", () => peek(false));

on("table:updated", () => {
  if (shown !== screen()) {
    (byId(`sculpture-${screen()}`) ?? byId(`object-${shown}`))?.focus({ preventScroll: true });
    scrollTo(0, 0);
    if (all(".screen .finale")[0]) byId("sheet").close(); // nobody sits at the table screen to close it
    peek(screen() > 0);
  } else if (lettersKnown() > (known ?? 0)) peek(true);
  [shown, known] = [screen(), lettersKnown()];

  const scene = byId("scene");
  if (!(scene?.dataset.entry > Number(played))) return;
  played = scene.dataset.entry;
  for (const earlier of all("body > .scene")) earlier.remove();
  const copy = document.body.appendChild(scene.firstElementChild.cloneNode(true));
  setTimeout(() => copy.remove(), SCENE_MS);
  tell(`scene:${scene.dataset.kind}`);
});
