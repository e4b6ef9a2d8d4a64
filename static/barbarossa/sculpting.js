// The sculpting cards: ideas, drafts, advice on what is being typed, and a change that comes too late.
import { sendSoon, unsent } from "../drafts.js";
import { all, byId, on, request, sayBriefly, stored } from "../page.js";
import { fingerUp } from "../taps.js";

const PAUSE_MS = 900, PICTURES = "3";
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
  clearTimeout(pauses.get(field));
  advise(field);
}

on("input", ({ target }) => {
  if (!target.matches("#sealing .masked")) return;
  if (target.dataset.draft) sendSoon(target.dataset.draft, target.value);
  clearTimeout(pauses.get(target));
  pauses.set(target, setTimeout(advise, PAUSE_MS, target));
});

// The server keeps what was typed, as secret as a sealed word, in case the tab is closed.
const restored = new WeakSet();
async function restoreDrafts() {
  const fields = all("[data-draft]").filter((each) => !restored.has(each) && restored.add(each));
  const reply = fields.length && await request(byId("sealing").dataset.drafts);
  const drafts = reply?.ok ? await reply.json() : {};
  for (const field of fields) {
    const text = unsent(field.dataset.draft) ?? drafts[field.dataset.draft.match(/drafts\/(\d+)/)[1]];
    if (text && field.value === field.defaultValue) fill(field, text);
  }
}

on("table:updated", restoreDrafts);
restoreDrafts();

// A change that is being typed when the first turn comes moves from its card to its sculpture's sheet.
function followUnsealed({ id, piece, tooLate, onCard }) {
  if (byId(id)) return;
  if (byId("sealing")?.hidden) return sayBriefly("too-late", tooLate);
  if (!onCard) return;
  byId(`object-${piece}`)?.click();
  addEventListener("table:updated", () => {
    byId(id)?.closest("details").setAttribute("open", "");
    byId(id)?.focus();
  }, { once: true });
}

on("table:updating", () => {
  const field = all(".reseal .masked").find((each) => each.value.trim() !== each.defaultValue);
  unsealed = field && { id: field.id, ...field.form.dataset, ...byId("sealing").dataset, onCard: !byId("likeness") };
});
on("table:updated", () => {
  if (unsealed) setTimeout(followUnsealed, 0, unsealed);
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
  if (!level || level === PICTURES) return;
  stored("ideas", { level }, "localStorage");
  url.searchParams.set("n", level);
  ctx.request.action = url.href;
});

on("click", ({ target }) => {
  if (target.matches("[data-spelling]")) fill(byId(target.closest(".advice").id.replace("-advice", "")), target.textContent);
  const idea = target.closest("[data-idea]");
  if (!idea) return;
  const field = byId(asking);
  byId("sheet").close();
  if (!field) return;
  field.closest("details")?.setAttribute("open", "");
  fill(field, idea.dataset.idea);
  if (!idea.querySelector(".emoji")) field.focus(); // a child has no use for the keyboard
});
