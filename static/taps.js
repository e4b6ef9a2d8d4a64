// A tap always lands, and a double tap counts once.
//
// The layout keeps a late finger harmless: each kind of control has a place of its own. A button that is new
// still takes a moment to come alive, since nobody can have aimed at it yet.
import { all, byId, on } from "./page.js";

export const DOUBLE_TAP_MS = 400;
const AIMING_MS = 2000;
const FINGER = 30; // in pixels

let requests = [], answered, aliveAt, lingering, lastTap, finger, timer, pressed, release = () => {};

export const fingerUp = () => pressed;

// Where the finger came down. A browser moves a touch's click, coordinates and all, onto whatever looks tappable.
export const pointOf = ({ clientX, clientY }) => finger ?? { x: clientX, y: clientY };

// Shows that a tap was felt, until the returned function is called.
export function awaitResult(control) {
  control?.setAttribute("aria-busy", "true");
  return () => control?.removeAttribute("aria-busy");
}

function wakeButtons() {
  const before = aliveAt, start = performance.now();
  aliveAt = new Map();
  clearTimeout(timer);
  for (const button of all("button[name=do]", byId("live"))) {
    const meaning = `${button.value} ${button.closest("[data-about]")?.dataset.about}`;
    aliveAt.set(meaning, before ? before.get(meaning) ?? start + DOUBLE_TAP_MS : 0);
    if (aliveAt.get(meaning) > performance.now()) button.setAttribute("aria-disabled", "true");
    else button.removeAttribute("aria-disabled");
  }
  const next = Math.min(...[...aliveAt.values()].filter((time) => time > start));
  if (next < Infinity) timer = setTimeout(wakeButtons, next - start);
}

// Where someone else's tap has changed a place, it shows what was there for as long as a finger may be on its way.
function linger() {
  const before = lingering;
  lingering = new Map(all("[data-was]").map(({ id }) => [id, before ? before.get(id) ?? performance.now() + AIMING_MS : 0]));
  for (const [id, until] of lingering) {
    byId(id).hidden = until <= performance.now();
    if (before && !before.has(id)) setTimeout(linger, AIMING_MS + 1);
  }
}

// Requests share a place. When one takes the place of another that this player did not answer, a cover lies over them.
function coverRequests() {
  const before = requests, { classList } = document.documentElement;
  const forms = all("form.notice:has(.primary)"), own = all("form.notice").filter((each) => !forms.includes(each));
  requests = [...forms, ...own].map(({ id }) => id);
  if (before[0] && before[0] !== answered && forms[0] && requests[0] !== before[0]) classList.add("requests-changed");
  if (!forms.length) classList.remove("requests-changed");
}

on("DOMContentLoaded table:updated", () => (wakeButtons(), linger(), coverRequests()));
on("click", ({ target }) => {
  answered = target.closest(".notice button:not([aria-disabled])")?.form?.id;
  if (target.matches(".reread")) document.documentElement.classList.remove("requests-changed");
});
on("click", (event) => {
  const control = event.target.closest("button, a, summary"), now = performance.now(), { x, y } = pointOf(event);
  if (!control || !event.isTrusted) return;
  const isDouble = event.detail && now < lastTap?.at + DOUBLE_TAP_MS && Math.hypot(x - lastTap.x, y - lastTap.y) < FINGER;
  if (!isDouble && !control.hasAttribute("aria-disabled")) {
    lastTap = event.detail && !control.closest("[data-repeats]") ? { x, y, at: now } : undefined;
    return;
  }
  event.preventDefault();
  event.stopImmediatePropagation();
  setTimeout(release);
});
on("htmx:before:request", ({ detail: { ctx } }) => {
  if (ctx.sourceEvent.type !== "refresh") ctx.finished = awaitResult(ctx.request.submitter ?? ctx.sourceElement);
});
on("htmx:finally:request", ({ detail: { ctx } }) => ctx.finished?.());
on("pointerdown", ({ clientX, clientY }) => {
  finger = { x: clientX, y: clientY };
  const earlier = release;
  pressed = new Promise((resolve) => (release = () => (earlier(), resolve())));
});
// The click comes first, so that it is sent for the screen that it was meant for.
on("click table:woken", () => setTimeout(release));
on("pointerup pointercancel contextmenu", () => setTimeout(release, 100));
