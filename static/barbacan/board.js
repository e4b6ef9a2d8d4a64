// Tap a stone, then a point. The server decides what is legal; this only finds what the finger meant.
import { all, byId, on } from "../page.js";

const REACH = 70, DEAD_ON = 14; // in the board's own units, where a stone has a radius of 20
const onBoard = (selector) => all(`#fortress ${selector}`);
const phaseAt = (target) => target.closest("#fortress") && byId("targets").dataset.playing;
const openTargets = () => onBoard('[data-target]:not([display="none"])');
let picked;

function mark() {
  const stones = onBoard("[data-stone]"), stone = stones.find((each) => each.dataset.stone === picked);
  if (!stone) picked = null;
  for (const each of onBoard(".movable")) each.setAttribute("aria-pressed", each === stone);
  for (const target of stones.length ? onBoard("[data-target]") : []) {
    const open = stone?.dataset.targets.split(" ").includes(target.dataset.target);
    target.setAttribute("display", open ? "inline" : "none");
  }
}

function choose({ dataset: { stone, target, point } }, phase) {
  if (stone) {
    picked = stone === picked ? null : stone;
    return mark();
  }
  const fields = byId("tap").elements;
  fields.point.value = fields.to.value = target ?? point;
  fields.from.value = picked;
  byId(`tap-${phase}`).click();
}

on("click", (event) => {
  const phase = phaseAt(event.target);
  if (!phase) return;
  const scale = byId("fortress").getScreenCTM().a;
  const within = (elements, reach) => elements
    .map((each) => {
      const { x, y, width, height } = each.getBoundingClientRect();
      return [Math.hypot(x + width / 2 - event.clientX, y + height / 2 - event.clientY) / scale, each];
    })
    .filter(([distance]) => distance < reach)
    .sort((a, b) => a[0] - b[0])[0]?.[1];
  // A tap dead on a forbidden point is sent too, so that the referee can say why not.
  const meant = within([...onBoard("[data-stone]"), ...openTargets()], 20)
    ?? (picked || phase === "place" ? within(onBoard("[data-point]"), DEAD_ON) : null)
    ?? within(openTargets(), REACH)
    ?? within(onBoard(".movable"), REACH);
  if (meant) choose(meant, phase);
});

on("keydown", (event) => {
  const phase = phaseAt(event.target);
  if (!phase || !["Enter", " "].includes(event.key)) return;
  event.preventDefault();
  choose(event.target, phase);
  if (event.target.dataset.stone) openTargets()[0]?.focus();
});

on("table:updated", mark);
