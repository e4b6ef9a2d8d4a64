// Secrets that cover themselves, the nudge for whoever is waited for, and the way to a rematch.
import { all, byId, on } from "./page.js";

const COVER_MS = 8000;
const timers = new WeakMap();
const rematchKnown = byId("rematch");
const awaited = () => [byId("waiting").matches(".waited"), byId("waiting").dataset.seats];
let [waited, waiting] = awaited(), audio;

function coverLater({ target }) {
  const secret = target.closest?.(".secret, [data-closes-itself]");
  if (!secret?.open) return;
  clearTimeout(timers.get(secret));
  timers.set(secret, setTimeout(() => {
    if (secret.querySelector(":is(textarea, .masked):focus")) coverLater({ target: secret });
    else secret.open = false;
  }, COVER_MS));
}
on("toggle input pointerdown", coverLater);
on("visibilitychange", () => all(".secret").forEach((secret) => (secret.open = false)));

function chime() {
  const [tone, volume, now] = [audio.createOscillator(), audio.createGain(), audio.currentTime];
  tone.frequency.value = 784;
  volume.gain.setValueAtTime(0.25, now);
  volume.gain.exponentialRampToValueAtTime(0.001, now + 0.9);
  tone.connect(volume).connect(audio.destination);
  tone.start();
  tone.stop(now + 0.9);
}

const markBell = () => byId("chime")?.setAttribute("aria-pressed", Boolean(audio));

on("table:updated", () => {
  const [wasWaited, wasWaiting] = [waited, waiting];
  [waited, waiting] = awaited();
  if (waited && !wasWaited && navigator.userActivation?.hasBeenActive) navigator.vibrate?.([90, 60, 90]);
  if (audio && waiting && waiting !== wasWaiting) chime();
  markBell();
  if (!rematchKnown) document.querySelector("[data-follow]")?.click();
});

on("click", ({ target }) => {
  if (!target.closest("#chime")) return;
  audio?.close();
  audio = audio ? null : new AudioContext();
  markBell();
  if (audio) chime();
});
