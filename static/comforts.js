// Covers that close themselves, the nudge for whoever is waited for, and small shortcuts.
const COVER_MS = 8000;
const timers = new WeakMap();
const table = () => document.getElementById("table");
let waited = table().matches(".waited"), waiting = table().dataset.waiting, audio;
const rematchKnown = document.getElementById("rematch");

function coverLater({ target }) {
  const secret = target.closest?.(".secret, #draft");
  if (!secret?.open) return;
  clearTimeout(timers.get(secret));
  timers.set(secret, setTimeout(() => {
    if (secret.querySelector(":is(textarea, .masked):focus")) coverLater({ target: secret });
    else secret.open = false;
  }, COVER_MS));
}
for (const name of ["toggle", "input", "pointerdown"]) document.addEventListener(name, coverLater, true);
document.addEventListener("visibilitychange", () => {
  for (const secret of document.querySelectorAll(".secret")) secret.open = false;
});

function chime() {
  const [tone, volume, now] = [audio.createOscillator(), audio.createGain(), audio.currentTime];
  tone.frequency.value = 784;
  volume.gain.setValueAtTime(0.25, now);
  volume.gain.exponentialRampToValueAtTime(0.001, now + 0.9);
  tone.connect(volume).connect(audio.destination);
  tone.start();
  tone.stop(now + 0.9);
}

document.addEventListener("htmx:after:swap", () => {
  const [wasWaited, wasWaiting] = [waited, waiting];
  [waited, waiting] = [table().matches(".waited"), table().dataset.waiting];
  if (waited && !wasWaited && navigator.userActivation?.hasBeenActive) navigator.vibrate?.([90, 60, 90]);
  if (audio && waiting && waiting !== wasWaiting) chime();
  if (!rematchKnown) document.querySelector("[data-follow]")?.click();
  const toast = document.getElementById("toast");
  if (toast.textContent && !timers.get(toast)) {
    timers.set(toast, setTimeout(() => {
      toast.textContent = "";
      timers.delete(toast);
    }, COVER_MS));
  }
});

document.addEventListener("click", ({ target }) => {
  const bell = target.closest("#chime");
  if (bell) {
    audio?.close();
    audio = audio ? null : new AudioContext();
    bell.setAttribute("aria-pressed", Boolean(audio));
    if (audio) chime();
  }
  if (target.id === "toast") target.textContent = "";
  if (target.matches("[data-idea]")) {
    const fields = [...document.querySelectorAll("[data-takes-idea]")];
    const field = fields.find((each) => !each.value) ?? fields.at(-1);
    document.getElementById("sheet").close();
    if (field) field.value = target.textContent;
    field?.focus();
  }
});

// A guess takes two taps: its object, and "Guess". In a curse the object may be for a letter instead.
document.addEventListener("pointerup", ({ target }) => {
  if (target.matches("#guess:not(:has(.positions)) [type=radio]")) {
    target.addEventListener("click", () => document.getElementById("guess-text").focus(), { once: true });
  }
});
