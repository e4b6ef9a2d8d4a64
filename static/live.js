// Keeps the page current: the stream, its watchdog, polling in its place, and the updates that they bring.
import { all, byId, connection, makeRoom, on, randomId, request, say, tell, unsay } from "./page.js";
import { awaitResult, fingerUp } from "./taps.js";

const live = byId("live");
const tab = randomId();
const openFolds = new Set();
const digests = () => all("[data-digest]", live).map((section) => section.dataset.digest);
let source, privateSeat, cutOffAt, updates = Promise.resolve();
let heard = Date.now(), ticked = heard, tried = 0, pinged = 0;

// The server answers with the sections that this page lacks.
export function withState(address, more) {
  const url = new URL(address, location);
  const focus = new URLSearchParams(location.search).get("focus") ?? "";
  const state = { has: digests().join("."), open: [...openFolds].join("."), focus, ...more };
  for (const [name, value] of Object.entries(state)) url.searchParams.set(name, value);
  return url.href;
}

// Updates are shown in order, and never under a finger. `isDue` judges how far ahead of the page one is.
function show(label, html, isDue, isWhole) {
  const [version, prompt, checksum] = label.split(" ").map(Number);
  const complete = () => digests().reduce((sum, digest) => sum + parseInt(digest, 16), 0) === checksum;
  updates = updates.then(fingerUp).then(async () => {
    if (!isDue(version - live.dataset.version)) return;
    if (!complete()) {
      tell("table:updating");
      await htmx.swap({ text: html, target: live, swap: "none", sourceElement: live });
      if (!complete() && !isWhole) connect({ has: "" });
    }
    Object.assign(live.dataset, { version, prompt });
    live.hidden = false;
    const { lang } = byId("connection");
    if (lang !== document.documentElement.lang) document.documentElement.lang = lang; // it restyles everything
    if (privateSeat && privateSeat !== connection().privateSeat) tell("seat:closed");
    privateSeat = connection().privateSeat;
    tell("table:updated");
  }).catch(reportError);
  return updates;
}

// The stream may have been quicker than a reply.
export const showReply = (label, html) => show(label, html, (ahead) => ahead > 0);

export async function poll(more) {
  const reply = await request(withState(connection().poll, more));
  if (reply?.status === 404) location.reload();
  if (!reply?.ok) return null;
  await show(reply.headers.get("Table-Update"), await reply.text(), (ahead) => ahead >= 0);
  return reply;
}

function alive() {
  heard = Date.now();
  if (cutOffAt) tell("table:reconnected");
  cutOffAt = null;
  unsay("cut-off");
  unsay("scan-again");
  tell("table:heard");
}

function cutOff() {
  cutOffAt ??= Date.now();
  say("cut-off");
  if (Date.now() - Math.min(heard, cutOffAt) >= 20000) say("scan-again");
}

function hangUp() {
  source?.close();
  source = null;
}

export function connect(more) {
  hangUp();
  tried = Date.now();
  let first = true;
  source = new EventSource(withState(connection().events, { tab, ...more }));
  source.addEventListener("heartbeat", alive);
  source.addEventListener("view", ({ lastEventId, data }) => {
    // The first counts even if it is older, as after a backup was restored.
    show(lastEventId, data, first ? () => true : (ahead) => ahead >= 0, first && more?.has === "");
    first = false;
    alive();
  });
  // Without a stream, as in a fifth browser tab, the page asks for updates instead.
  source.onerror = async () => {
    hangUp();
    if (await poll()) alive();
    else if (!source || source.readyState !== EventSource.OPEN) cutOff();
  };
}

// For a tap that changes what this page shows, and nothing in the game.
export function showAnew(control) {
  addEventListener("table:updated", awaitResult(control), { once: true });
  connect();
}

function wake() {
  if (document.hidden) {
    hangUp();
    navigator.sendBeacon(`${connection().away}?tab=${tab}`);
  } else {
    heard = Date.now();
    tell("table:woken");
    connect();
  }
}

function watch() {
  const now = Date.now(), slept = now - ticked > 1500, silent = now - heard > 5000;
  ticked = now;
  if (document.hidden) return;
  if (slept) return wake();
  if (silent || cutOffAt) cutOff();
  if ((silent || !source) && now - tried > (source ? 1500 : 700)) connect();
  if (!silent && now - pinged > 4000) {
    pinged = now;
    request(`${connection().here}?tab=${tab}`, { method: "POST" });
  }
}

on("DOMContentLoaded", () => {
  document.documentElement.classList.add("js");
  document.body.removeAttribute("hx-ignore");
  htmx.process(document.body);
  privateSeat = connection().privateSeat;
  connect();
  setInterval(watch, 250);
});
on("visibilitychange resume online", wake);
on("resize", makeRoom);

// Back can restore a page from memory. A private one stays blank until the server says what it may show.
on("pagehide", () => (live.hidden = Boolean(privateSeat)));
on("pageshow", (event) => event.persisted && wake());

// A lazy fold is filled only while it is open.
on("toggle", ({ target }) => {
  if (!target.matches("[data-lazy]") || target.open === openFolds.has(target.id)) return;
  openFolds[target.open ? "add" : "delete"](target.id);
  showAnew();
});
