// A tap counts once, for the button that the player saw, and typed text is never lost.
const SETTLE_MS = 350;
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const shield = document.getElementById("shield");
const drafts = new Map();
let places, focused;

function settle(element) {
  element.classList.add("settling");
  setTimeout(() => element.classList.remove("settling"), SETTLE_MS);
}

const meaning = (button) => button.value + button.textContent;
const measure = () => all("#live :is(button, summary, a)")
  .filter((each) => each.checkVisibility?.() ?? true)
  .map((each) => [each, meaning(each), each.getBoundingClientRect()]);

document.addEventListener("push:before", () => {
  places = shield.hidden ? measure() : [];
  focused = document.activeElement;
});

// A button that has just taken another's place ignores the tap that was meant for that one.
document.addEventListener("push:after", () => {
  if (!places.length) return;
  for (const [button, means, { x, y, width, height }] of measure()) {
    const [midX, midY] = [x + width / 2, y + height / 2];
    const there = places.find(([, , was]) => midX > was.left && midX < was.right && midY > was.top && midY < was.bottom);
    if (there && there[1] !== means) settle(button);
  }
});

document.addEventListener("submit", (event) => {
  if (event.target.method === "dialog" || event.target.matches("[data-repeats]")) return;
  if (!shield.hidden) {
    event.preventDefault();
    return event.stopPropagation();
  }
  shield.hidden = false; // takes the second tap of a double tap
  setTimeout(() => (shield.hidden = true), SETTLE_MS);
}, true);

document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !event.target.matches("input")) return;
  // Safari ends the composition before its Enter arrives, and gives that the code 229.
  if (event.isComposing || event.keyCode === 229) return event.preventDefault();
  // Enter means the button beside the field, not the form's first.
  const beside = event.target.closest(".entry")?.querySelector("button");
  if (beside) {
    event.preventDefault();
    beside.click();
  }
});

// The server knows a repeat, so a request whose reply was lost is simply sent again.
document.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
  const { form, submitter } = ctx.request;
  const typed = submitter?.matches("[data-keeps]") ? [] : all("input:not([type=hidden], [type=checkbox], [data-kept])", form);
  const photo = form.querySelector("[data-largest]");
  if (photo?.files[0]?.size > photo?.dataset.largest) {
    form.querySelector("[data-problem]").textContent = photo.dataset.tooLarge;
    photo.value = "";
    return (ctx.fetch = () => Promise.reject(new DOMException("", "AbortError")));
  }
  ctx.fetch = async (url, options) => {
    for (let attempt = 1; ; attempt++) {
      const signal = photo ? options.signal : AbortSignal.timeout?.(5000);
      const reply = await fetch(url, { ...options, signal }).catch(() => null);
      if (reply?.ok) {
        for (const problem of all("[data-problem]")) problem.textContent = "";
        for (const input of typed) {
          drafts.delete(input.id);
          if (input.type === "radio") input.checked = false;
          else input.value = "";
        }
        if (submitter?.matches("[data-closes]")) document.getElementById("sheet").close();
      }
      if (reply) return reply;
      if (attempt === 4) break;
      await new Promise((resume) => setTimeout(resume, 400 * attempt));
    }
    (form.closest("dialog")?.querySelector(".panel > [data-problem]") ?? document.getElementById("toast"))
      .textContent = document.getElementById("live").dataset.unsent;
    throw new DOMException("", "AbortError");
  };
});

// A field can leave the page for a while, as during a curse. It comes back as it was.
document.addEventListener("input", ({ target }) => {
  if (target.matches("input[type=text], input:not([type], .pin)")) drafts.set(target.id, target.value);
});
document.addEventListener("toggle", ({ target }) => {
  if (target.matches("[data-remembered]")) drafts.set(target.id, target.open);
}, true);
document.addEventListener("seat:closed", () => {
  drafts.clear();
  for (const form of document.forms) form.reset();
});
const known = new WeakSet();
document.addEventListener("htmx:after:swap", () => {
  for (const [id, value] of drafts) {
    const element = document.getElementById(id);
    if (!element || known.has(element)) continue;
    known.add(element);
    if (element.matches("details")) element.open = value;
    else element.value ||= value;
  }
  if (focused?.id && document.activeElement === document.body) {
    document.getElementById(focused.id)?.focus({ preventScroll: true });
  }
  focused = null;
});
