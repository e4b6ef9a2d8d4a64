// The sculpting cards: ideas, advice on what is being typed, and a change that comes too late.
import { all, byId, on, request, sayBriefly, stored } from "../page.js";
import { fingerUp } from "../taps.js";

const PAUSE_MS = 900;
const pauses = new Map();
let asking, unsealed, phrases = byId("sealing")?.dataset.phrases;

async function advise(field) {
  const place = byId(`${field.id}-advice`), text = field.value;
  if (!place) return;
  const body = new URLSearchParams({ text, n: place.dataset.field });
  const reply = text === field.defaultValue ? null : await request(byId("sealing").dataset.advice, { method: "POST", body }, 8000);
  const html = reply?.ok ? (await reply.text()).trim() : "";
  await fingerUp();
  if (field.value === text) place.innerHTML = html;
}

function fill(field, text) {
  field.value = text.trim();
  field.dispatchEvent(new Event("input"));
  advise(field);
}

on("input", ({ target }) => {
  if (!target.matches("#sealing .masked")) return;
  clearTimeout(pauses.get(target));
  pauses.set(target, setTimeout(advise, PAUSE_MS, target));
});

on("table:updating", () => {
  unsealed = all(".reseal .masked").some((field) => field.value.trim() !== field.defaultValue) && byId("sealing").dataset.tooLate;
});
on("table:updated", () => {
  if (unsealed && byId("scores")) sayBriefly("too-late", unsealed);
  unsealed = null;
  const allowed = byId("sealing")?.dataset.phrases;
  for (const field of all("#sealing .masked")) {
    if (allowed !== phrases) byId(`${field.id}-problem`).textContent = "";
    if (allowed !== phrases || field.value === field.defaultValue) advise(field);
  }
  phrases = allowed;
});

// The next ideas are as hard as the last.
on("htmx:config:request", ({ detail: { ctx } }) => {
  const url = new URL(ctx.request.action, location);
  if (!url.pathname.endsWith("/ideas")) return;
  asking = ctx.sourceElement.dataset.fills ?? asking;
  const level = url.searchParams.get("n") ?? stored("ideas", null, "localStorage").level;
  if (!level) return;
  stored("ideas", { level }, "localStorage");
  url.searchParams.set("n", level);
  ctx.request.action = url.href;
});

on("click", ({ target }) => {
  if (target.matches("[data-spelling]")) fill(byId(target.closest(".advice").id.replace("-advice", "")), target.textContent);
  if (!target.matches("[data-idea]")) return;
  const field = byId(asking);
  byId("sheet").close();
  if (!field) return;
  field.closest("details")?.setAttribute("open", "");
  fill(field, target.textContent);
  field.focus();
});
