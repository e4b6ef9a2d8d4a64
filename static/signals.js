// Secrets that cover themselves, the nudge for whoever is waited for, the way to a rematch, and the wake lock.
import { all, byId, on } from "./page.js";

const COVER_MS = 8000;
const timers = new WeakMap();
const rematchKnown = byId("rematch");
const isWaitedFor = () => document.querySelector(".waited");
const isAlone = () => byId("table").matches(".alone");
let waited = isWaitedFor();

function coverLater({ target }) {
  const secret = target.closest?.(".secret");
  if (!secret?.open || isAlone()) return;
  clearTimeout(timers.get(secret));
  timers.set(secret, setTimeout(() => {
    if (secret.querySelector(":is(textarea, .masked):focus")) coverLater({ target: secret });
    else secret.open = false;
  }, COVER_MS));
}
on("toggle input pointerdown", coverLater);
on("visibilitychange", () => isAlone() || all(".secret").forEach((secret) => (secret.open = false)));

on("table:updated", () => {
  const wasWaited = waited;
  waited = isWaitedFor();
  if (waited && !wasWaited && navigator.userActivation?.hasBeenActive) navigator.vibrate?.([90, 60, 90]);
  if (!rematchKnown) document.querySelector("[data-follow]")?.click();
});

// The browser drops the lock whenever the page is hidden, and Safari grants the first one only in a tap.
let lock;
on("DOMContentLoaded visibilitychange click", () => {
  if (lock?.released !== false) navigator.wakeLock?.request("screen").then((granted) => (lock = granted), () => {});
});
