// The pad: turns a finger's strokes into pieces of clay, and hands the figure on after each one.
import { sendSoon, unsent } from "../drafts.js";
import { all, byId, on, stored } from "../page.js";
import { areaOf, clayUsed, distance, isInside, isOnClay, lengthOf, paint, penFor } from "./clay.js";

const ROLLS = { thin: 4, medium: 8, thick: 14 }, BALL = 1.6; // a ball is this much wider than its tool's roll
const STEP = 2, CLOSING_GAP = 8, LEAST_CLAY = 90; // in the plate's own units
const BROAD_PIXELS = 80, TAP_MS = 400; // a broader touch is a finger laid flat, or a palm

const touches = new Map(); // each pointer that is down, with its stroke so far
const finished = Object.assign(document.createElement("canvas"), { width: 720, height: 720 });
let plate, address, setup, pieces, earlier, once, left, tool, drawing, frame;

// A first figure in mid-game waits on the phone until it is done, since it cannot be changed afterwards.
const held = (changed) => stored("held", changed, "localStorage");
const send = () => sendSoon(address, JSON.stringify({ pieces }), 0);

function showClock() {
  if (byId("pad-clock")) byId("pad-clock").textContent = byId("clock").matches("[data-time]") ? byId("clock").textContent : "";
}

function open() {
  if (!byId("pad") || byId("plate") === plate) return;
  const { dataset } = byId("pad");
  [plate, address, setup, tool] = [byId("plate"), dataset.address, JSON.parse(dataset.setup), "medium"];
  [once, earlier] = ["once" in dataset, []];
  pieces = JSON.parse(unsent(address) ?? "null")?.pieces ?? (once ? held()[address] : null) ?? setup.pieces;
  const word = byId("pad-word").lastElementChild;
  word.textContent ||= all("#sealing .masked").find(({ id }) => id.endsWith(dataset.field))?.value ?? "";
  byId("pad-word").hidden = !word.textContent;
  plate.classList.add("ready");
  showClock();
  repaint();
}

// Only `added` is painted, on top of what is there. Without it, everything is.
function repaint(added) {
  const pen = penFor(finished);
  if (!added) pen.clearRect(-4, -4, 108, 108);
  for (const piece of added ?? pieces) paint(pen, piece, setup.fine, setup.widths);
  left = setup.clay - clayOf(pieces);
  byId("clay-left").setAttribute("aria-valuenow", Math.max(Math.round((100 * left) / setup.clay), 0));
  byId("pad-undo").disabled = !pieces.length;
  hint();
  show();
}

function hint(name = left < LEAST_CLAY ? "empty" : tool === "nail" ? "nail" : "start") {
  for (const each of all("[data-hint]")) each.hidden = each.dataset.hint !== name;
}

function show() {
  cancelAnimationFrame(frame);
  const pen = penFor(plate), underWay = drawing ? piecesOf(drawing) : [];
  pen.clearRect(-4, -4, 108, 108);
  pen.drawImage(finished, -4, -4, 108, 108);
  for (const piece of underWay) paint(pen, piece, setup.quick, setup.widths);
  const meter = byId("clay-left").getContext("2d");
  meter.clearRect(0, 0, 200, 1);
  meter.fillStyle = setup.colour;
  meter.fillRect(0, 0, (200 * (left - clayOf(underWay))) / setup.clay, 1);
}

const clayOf = (some) => some.reduce((sum, piece) => sum + clayUsed(piece), 0);

// A loop may stop a little short of its start, or run a third past it.
function loopOf(points) {
  const gaps = points.map((point, n) => (n < 0.7 * points.length ? Infinity : distance(point, points[0])));
  const gap = Math.min(...gaps), loop = points.slice(0, gaps.indexOf(gap) + 1), length = lengthOf(loop);
  return gap < Math.min(CLOSING_GAP, length / 6) && areaOf(loop) > length ? loop : null;
}

function piecesOf({ points, onClay }) {
  if (tool === "nail") {
    const runs = [[]];
    points.forEach((point, n) => (onClay[n] ? runs.at(-1).push(point) : runs.push([])));
    return runs.filter((run) => run.length).map((run) => ({ kind: "dent", points: run }));
  }
  const loop = loopOf(points), ring = loop && { kind: "roll", width: ROLLS[tool], points: [...loop, loop[0]] };
  if (ring && clayUsed(ring) <= left) return [ring];
  return [{ kind: "roll", width: Math.round(ROLLS[tool] * (points.length > 1 ? 1 : BALL)), points }];
}

// A finger that leaves the plate goes on along its edge.
function pointOf({ clientX, clientY }) {
  const { left, top, width, height } = plate.getBoundingClientRect(), edge = (ROLLS[tool] ?? 0) / 2;
  return [(clientX - left) / width, (clientY - top) / height]
    .map((share) => Math.round(10 * Math.min(Math.max(108 * share - 4, edge), 100 - edge)) / 10);
}

const longer = ({ points, onClay }, point) => ({
  points: [...points, point],
  onClay: [...onClay, tool === "nail" && isOnClay(point, pieces, setup.widths)],
});

function change(next, added) {
  pieces = next;
  if (once) held({ [address]: pieces });
  else send();
  if (plate.isConnected) repaint(added);
}

const isRing = ({ kind, points }) => kind === "roll" && points.length > 3 && !distance(points[0], points.at(-1));

// The ring with this point on the bare plate inside it. Of several, the smallest.
function ringAround(point) {
  const rings = isOnClay(point, pieces, setup.widths) ? [] : pieces.filter((each) => isRing(each) && isInside(point, each));
  return rings.sort((a, b) => areaOf(a.points) - areaOf(b.points))[0];
}

function finish(stroke) {
  const ring = stroke.points.length === 1 && tool !== "nail" && ringAround(stroke.points[0]);
  const added = ring ? [{ kind: "lump", points: ring.points.slice(0, -1) }] : piecesOf(stroke);
  const fits = added.length && clayOf(added) <= left + (ring ? clayUsed(ring) : 0);
  drawing = null;
  if (fits) earlier.push(pieces);
  if (fits && ring) change(pieces.map((each) => (each === ring ? added[0] : each)));
  else if (fits) change([...pieces, ...added], added);
  if (!plate.isConnected) return;
  if (!fits) hint(ring ? "ring" : added.length ? "empty" : "nail");
  show();
}

function letGo() {
  touches.clear();
  if (drawing) finish(drawing);
}

on("pointerdown", (event) => {
  if (event.target !== plate || event.button) return;
  plate.setPointerCapture(event.pointerId);
  const broad = Math.max(event.width, event.height) > BROAD_PIXELS;
  if (broad && touches.size) return;
  // A broad touch draws only while it is alone. Once a finger comes, it was the hand.
  for (const [id, other] of touches) if (other.broad) touches.delete(id);
  if (drawing?.broad) drawing = null;
  for (const other of touches.values()) other.crowded = true;
  const stroke = { ...longer({ points: [], onClay: [] }, pointOf(event)), since: event.timeStamp, broad, crowded: broad || touches.size > 0 };
  if (drawing?.points.length > 1) return; // a second finger
  touches.set(event.pointerId, stroke);
  if (clayOf(piecesOf(stroke)) <= left) drawing = stroke;
  show();
});

// Of several pointers, the first that moves draws. The others are a resting hand.
on("pointermove", (event) => {
  const stroke = touches.get(event.pointerId);
  if (!stroke) return;
  const samples = event.getCoalescedEvents?.();
  for (const point of (samples?.length ? samples : [event]).map(pointOf)) {
    const wobble = stroke.points.length > 1 ? STEP : 1.5 * STEP; // a tap slips a little
    if (stroke.spent || distance(point, stroke.points.at(-1)) < wobble) continue;
    const next = longer(stroke, point);
    stroke.spent = clayOf(piecesOf(next)) > left;
    if (stroke.spent) continue;
    drawing = Object.assign(stroke, next);
    touches.clear();
    touches.set(event.pointerId, stroke);
  }
  cancelAnimationFrame(frame);
  frame = requestAnimationFrame(() => plate.isConnected && show());
});

on("pointerup pointercancel", ({ type, pointerId, timeStamp }) => {
  const stroke = touches.get(pointerId);
  if (!touches.delete(pointerId)) return;
  const isTap = type === "pointerup" && (!stroke.crowded || timeStamp - stroke.since < TAP_MS);
  if (isTap || stroke.points.length > 1) return finish(stroke);
  if (drawing === stroke) drawing = null;
  show();
});

on("click", ({ target }) => {
  const button = target.closest("#pad button");
  if (!button || (button.type === "button" && drawing?.points.length > 1)) return;
  if (button.id === "pad-undo") change(earlier.pop() ?? pieces.slice(0, -1));
  if (button.type === "submit" && once && pieces.length) send();
  if (button.id === "pad-word") button.setAttribute("aria-pressed", button.getAttribute("aria-pressed") !== "true");
  if (!button.dataset.tool) return;
  tool = button.dataset.tool;
  for (const each of all("[data-tool]")) each.setAttribute("aria-pressed", each === button);
  hint();
});

// Safari would zoom on a double tap and open its magnifier on a long one, whatever `touch-action` says.
addEventListener("touchstart", (event) => event.target === plate && event.preventDefault(), { passive: false });
on("contextmenu", (event) => event.target === plate && event.preventDefault());
on("resize visibilitychange pagehide close", letGo);
// Another tab has changed this figure.
on("storage", ({ key, newValue }) => {
  const changed = key === "notes" && plate?.isConnected && JSON.parse(newValue ?? "{}")[address];
  if (!changed) return;
  ({ pieces } = JSON.parse(changed));
  earlier = [];
  repaint();
});
on("sheet:filled", open);
on("table:updated", showClock);
open();
