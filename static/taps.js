// A tap counts for the control that the player saw, or not at all.
//
// People decide, look up, and then tap. So when the page changes, each place whose control has gone or moved is
// held for a moment, and takes no tap for a control with another meaning.
import { all, byId, on } from "./page.js";

export const DOUBLE_TAP_MS = 400;
const LATE_TAP_MS = 2000, SECOND_TAP_MS = 1600, LINK_TAP_MS = 800;
const MARGIN = 5, FINGER = 22; // in pixels
const TARGETS = "button, a[href], summary, [data-taps]";
const FIELDS = "input:not([type]), textarea";
const sheet = byId("sheet");
const pending = new Set(); // the controls whose result has not come yet
let places = [], held = [], lastTap, finger, news, notice;
let justActed, changedByOthersAt, frame, timer, pressed, release = () => {};

export const fingerUp = () => pressed;

// Where the finger came down. A browser moves a touch's click, coordinates and all, onto whatever looks tappable.
export function pointOf({ detail, clientX, clientY, target }) {
  return !detail ? middle(target.getBoundingClientRect()) : finger ?? { x: clientX, y: clientY };
}

// Shows that a tap was felt, until the returned function is called. What changes meanwhile is the player's own doing.
export function awaitResult(control) {
  const request = { control };
  pending.add(request);
  control?.setAttribute("aria-busy", "true");
  return () => {
    control?.removeAttribute("aria-busy");
    setTimeout(() => pending.delete(request));
  };
}

const middle = ({ left, right, top, bottom }) => ({ x: (left + right) / 2, y: (top + bottom) / 2 });
const around = ({ x, y }) => ({ left: x - FINGER, right: x + FINGER, top: y - FINGER, bottom: y + FINGER });
const covers = (box, { x, y }) => x > box.left - MARGIN && x < box.right + MARGIN && y > box.top - MARGIN && y < box.bottom + MARGIN;
const isBoard = (control) => control.matches("[data-taps]");
const acts = (control) => isBoard(control) || (control.type === "submit" && control.form?.method === "post");

function meaningOf(control) {
  const name = (acts(control) && control.value) || control.id || control.getAttribute("href") || control.textContent.trim();
  const position = isBoard(control) && Math.round(control.getBoundingClientRect().top + scrollY);
  return [name, control.closest("[data-about]")?.dataset.about, position].join();
}

// The dock and the notices stick to the screen's edges, and hide what lies beneath them.
function visiblePart(control, overlays) {
  let { left, right, top, bottom } = control.getBoundingClientRect();
  for (const [overlay, box] of overlays) {
    if (overlay.contains(control) || box.left >= right || box.right <= left || box.top >= bottom || box.bottom <= top) continue;
    if (box.top <= top) top = box.bottom;
    else bottom = box.top;
  }
  return { left, right, top, bottom };
}

function measure() {
  const root = sheet.open ? sheet : byId("live");
  const overlays = all(".dock, .notices", root).map((overlay) => [overlay, overlay.getBoundingClientRect()]);
  return all(`${TARGETS}, input, select, textarea`, root)
    .filter((control) => control.checkVisibility?.() ?? control.getClientRects().length)
    .map((control) => ({
      control,
      meaning: meaningOf(control),
      box: visiblePart(control, overlays),
      row: acts(control) && (isBoard(control) ? control : control.parentElement).getBoundingClientRect(),
      gone: control.closest("[data-gone]")?.dataset.gone,
    }))
    .filter(({ box }) => box.top < box.bottom);
}

function isHeld(control, meaning, point) {
  const now = performance.now();
  if (held.some((place) => place.until > now && place.meaning !== meaning && covers(place.box, point))) return true;
  if (!lastTap || lastTap.meaning === meaning || !covers(lastTap.box, point)) return false;
  return now < lastTap.changedAt + (acts(control) ? SECOND_TAP_MS : lastTap.acted ? LINK_TAP_MS : DOUBLE_TAP_MS);
}

// Says what happened, over the largest row of buttons that has gone.
function explain(before, latest, until) {
  const remaining = before.filter((old) => places.some(({ meaning }) => meaning === old.meaning));
  const [place] = before.filter(({ row }) => row && !remaining.some(({ box }) => covers(row, middle(box))))
    .sort((a, b) => b.row.width * b.row.height - a.row.width * a.row.height);
  const text = place && (latest ?? place.gone);
  if (!text) return;
  notice?.remove();
  notice = (sheet.open ? sheet : document.body).appendChild(document.createElement("p"));
  Object.assign(notice, { className: "happened", textContent: text, until });
  notice.setAttribute("aria-hidden", "true"); // the headline has said it
  for (const side of ["left", "top", "width", "height"]) notice.style[side] = `${place.row[side]}px`;
  held.push({ box: place.row, until });
}

function review() {
  const before = places, newsBefore = news, now = performance.now();
  places = measure();
  news = document.querySelector("[data-news]")?.textContent.replace(/\s+/g, " ").trim();
  held = held.filter(({ until }) => until > now);
  if (!pending.size && now > lastTap?.changedAt + SECOND_TAP_MS) lastTap = null;
  if (changedByOthersAt) {
    const until = changedByOthersAt + LATE_TAP_MS;
    const stays = (old) => places.some(({ meaning, box }) =>
      meaning === old.meaning && ["left", "right", "top", "bottom"].every((side) => Math.abs(box[side] - old.box[side]) < 2));
    held.push(...before.filter((old) => !stays(old)).map((old) => ({ ...old, until })));
    explain(before, news === newsBefore ? null : news, until);
  }
  if (notice?.until <= now) notice.remove();
  for (const { control, meaning, box } of places) {
    const takesTaps = control.matches(`${TARGETS}, :is(${FIELDS}):not(:focus)`) && !isBoard(control);
    const waits = takesTaps && isHeld(control, meaning, middle(box));
    if (waits && !control.hasAttribute("aria-disabled")) control.setAttribute("aria-disabled", "true");
    if (!waits) control.removeAttribute("aria-disabled");
  }
  const ends = [...held.map(({ until }) => until), ...[DOUBLE_TAP_MS, LINK_TAP_MS, SECOND_TAP_MS].map((ms) => lastTap?.changedAt + ms)];
  clearTimeout(timer);
  if (ends.some((end) => end > now)) timer = setTimeout(review, Math.min(...ends.filter((end) => end > now)) - now + 1);
  changedByOthersAt = justActed = null;
}

function reviewSoon() {
  cancelAnimationFrame(frame);
  frame = requestAnimationFrame(review);
}

on("DOMContentLoaded", () => {
  new MutationObserver((changes) => {
    const isOurs = ({ attributeName, target, addedNodes, removedNodes }) =>
      attributeName === "aria-disabled" || [target, ...addedNodes, ...removedNodes].includes(notice);
    if (changes.every(isOurs)) return;
    if (!justActed && !pending.size) changedByOthersAt = performance.now();
    else if (lastTap) lastTap.changedAt = performance.now();
    reviewSoon();
  }).observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
  reviewSoon();
});
on("scroll resize", reviewSoon);
on("input change keydown popstate", ({ type }) => {
  justActed = true;
  if (type === "input") lastTap = null;
  reviewSoon();
});
on("table:updating", () => (justActed = false));

// A field gets the focus before the click. What was meant for one field must not be typed into another.
on("mousedown", (event) => {
  const field = event.target.closest(`:is(${FIELDS}):not(:focus)`);
  if (!field) return;
  review();
  if (isHeld(field, meaningOf(field), pointOf(event))) event.preventDefault();
});

on("click", (event) => {
  if (!event.isTrusted) return;
  review();
  const control = event.target.closest(TARGETS), point = pointOf(event), now = performance.now();
  const meaning = control && meaningOf(control);
  const isDouble = control && acts(control) && !isBoard(control) && lastTap?.meaning === meaning && now < lastTap.at + DOUBLE_TAP_MS;
  if (control && (control.hasAttribute("aria-disabled") || isHeld(control, meaning, point) || isDouble)) {
    event.preventDefault();
    event.stopImmediatePropagation();
    return setTimeout(release);
  }
  const acted = control && acts(control) && !isBoard(control), box = acted ? control.getBoundingClientRect() : around(point);
  lastTap = control?.closest("[data-repeats]") ? null : { box, meaning, acted, at: now, changedAt: now };
  justActed = true;
  reviewSoon();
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
