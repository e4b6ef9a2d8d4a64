// Secrets that cover themselves, the nudge for whoever is waited for, the way to a rematch, the wake lock,
// and pictures that failed to load.
import { all, byId, on } from "./page.js";

const COVER_MS = 8000, WAKING_MS = 3000;
const timers = new WeakMap();
const rematchKnown = byId("rematch");
const isWaitedFor = () => document.querySelector(".waited");
const isAlone = () => byId("table").matches(".alone");
const guess = () => document.querySelector("[data-opens-on-waking] .secret");
let waited = isWaitedFor(), guessAtSleep, wokeAt = 0;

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

// Whoever wakes their phone to a new guess has picked it up to read that guess.
function showGuess() {
  if (guess() && guess().id !== guessAtSleep && Date.now() < wokeAt + WAKING_MS) guess().open = true;
  wokeAt = 0;
}

on("visibilitychange", () => {
  if (document.hidden) guessAtSleep = guess()?.id;
  wokeAt = document.hidden ? 0 : Date.now();
});
on("table:heard", () => {
  for (const image of document.images) if (image.complete && !image.naturalWidth) image.src += "";
});
on("table:updated", () => {
  showGuess();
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
