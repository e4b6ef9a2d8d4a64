// Tap a stone, then a point. A tap means the nearest point of any kind, and the server says what is legal there.
import { all, byId, on } from "../page.js";
import { DOUBLE_TAP_MS, pointOf } from "../taps.js";

const REACH = 35; // in the board's own units, where a stone has a radius of 20; beyond it lies grass
const onBoard = (selector) => all(`#fortress ${selector}`);
const stoneOn = (point) => onBoard(`[data-stone="${point}"]`)[0];
const explain = (reason) => (byId("tap-problem").textContent = byId(`why-${reason}`)?.textContent ?? "");
let picked = null, pickedAt, arriving, version = byId("live").dataset.version;

function mark() {
  const stone = stoneOn(picked), targets = stone?.dataset.targets?.split(" ");
  if (!stone?.matches(".movable")) picked = null;
  for (const each of onBoard(".movable")) each.setAttribute("aria-pressed", each === stone);
  for (const each of onBoard("[data-task=move] .target")) {
    each.setAttribute("display", targets?.includes(each.dataset.target) ? "inline" : "none");
  }
}

function choose(point) {
  const { task } = byId("targets").dataset, stone = stoneOn(point), own = stone?.dataset.targets !== undefined;
  if (!byId("tap")) return;
  explain();
  if (task !== "place" && task !== "move") return explain(task);
  if (task === "move" && (!point || stone?.matches(".movable"))) {
    const isDoubleTap = performance.now() - pickedAt < DOUBLE_TAP_MS;
    picked = point === picked && !isDoubleTap ? null : point;
    pickedAt = performance.now();
    return mark();
  }
  if (own) {
    picked = null;
    mark();
    return explain(onBoard(".movable .overdue")[0] ? "overdue" : "blocked");
  }
  if (task === "move" && !picked) return explain(stone ? "rival" : "empty");
  if (!point) return explain("grass");
  const fields = byId("tap").elements;
  fields.point.value = fields.to.value = arriving = point;
  fields.from.value = picked;
  byId(`tap-${task}`).click();
}

on("DOMContentLoaded", mark);
on("click", (event) => {
  if (!event.target.closest("#fortress")) return;
  const { x, y } = pointOf(event);
  const tap = new DOMPoint(x, y).matrixTransform(byId("fortress").getScreenCTM().inverse());
  const [distance, nearest] = onBoard("[data-point]")
    .map((each) => {
      const { e, f } = each.transform.baseVal.getItem(0).matrix;
      return [Math.hypot(e - tap.x, f - tap.y), each.dataset.point];
    })
    .sort((a, b) => a[0] - b[0])[0];
  // A tower's corners reach past half-way to its neighbours.
  choose(document.elementFromPoint(x, y)?.closest("[data-point]")?.dataset.point ?? (distance < REACH ? nearest : null));
});

on("keydown", (event) => {
  const { stone, target } = event.target.dataset;
  if (!(stone ?? target) || !["Enter", " "].includes(event.key)) return;
  event.preventDefault();
  choose(stone ?? target);
  if (stone) onBoard('.target:not([display="none"])')[0]?.focus();
});

// The target that had the focus is gone after a move, or is another one, so the stone takes it.
on("table:updated", () => {
  mark();
  const stone = stoneOn(arriving), now = byId("live").dataset.version;
  if (stone && document.activeElement.matches("body, .target")) stone.focus({ preventScroll: true });
  if (stone) arriving = null;
  if (now !== version && byId("tap")) explain();
  version = now;
});
