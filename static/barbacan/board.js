// Tap a stone, then a point. The server decides what is legal; this only finds what the finger meant.
const REACH = 70, DEAD_ON = 14; // in the board's own units, where a stone has a radius of 20
const all = (selector) => [...document.querySelectorAll(`[data-playing] ${selector}`)];
let picked;

function mark() {
  const stone = all("[data-stone]").find((each) => each.dataset.stone === picked);
  if (!stone) picked = null;
  for (const each of all(".movable")) each.setAttribute("aria-pressed", each === stone);
  if (!all("[data-stone]").length) return;
  for (const target of all("[data-target]")) {
    const open = stone?.dataset.targets.split(" ").includes(target.dataset.target);
    target.setAttribute("display", open ? "inline" : "none");
  }
}

const openTargets = () => all('[data-target]:not([display="none"])');

function choose({ dataset: { stone, target, point } }, placing) {
  if (stone) {
    picked = stone === picked ? null : stone;
    return mark();
  }
  const send = document.getElementById("tapped");
  send.value = placing ? `type=place&point=${target ?? point}` : `type=move&from=${picked}&to=${target ?? point}`;
  send.click();
}

document.addEventListener("click", (event) => {
  const board = event.target.closest("[data-playing]");
  if (!board) return;
  const placing = board.dataset.playing === "place";
  const scale = board.getScreenCTM().a;
  const within = (elements, reach) => elements
    .map((each) => {
      const { x, y, width, height } = each.getBoundingClientRect();
      return [Math.hypot(x + width / 2 - event.clientX, y + height / 2 - event.clientY) / scale, each];
    })
    .filter(([distance]) => distance < reach)
    .sort((a, b) => a[0] - b[0])[0]?.[1];
  // A tap dead on a forbidden point is sent too, so that the referee can say why not.
  const meant = within([...all("[data-stone]"), ...openTargets()], 20)
    ?? (picked || placing ? within(all("[data-point]"), DEAD_ON) : null)
    ?? within(openTargets(), REACH)
    ?? within(all(".movable"), REACH);
  if (meant) choose(meant, placing);
});

document.addEventListener("keydown", (event) => {
  const board = event.target.closest("[data-playing]");
  if (!board || !["Enter", " "].includes(event.key)) return;
  event.preventDefault();
  choose(event.target, board.dataset.playing === "place");
  if (event.target.dataset.stone) openTargets()[0]?.focus();
});

document.addEventListener("htmx:after:swap", mark);
