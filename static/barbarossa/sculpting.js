// The sculpting cards: an idea fills the one that asked for it, and a change that comes too late is owned up to.
import { all, byId, on, sayBriefly, stored } from "../page.js";

let asking, unsealed;

on("table:updating", () => {
  unsealed = all(".reseal .masked").some((field) => field.value.trim() !== field.defaultValue) && byId("sealing").dataset.tooLate;
});
on("table:updated", () => {
  if (unsealed && byId("scores")) sayBriefly("too-late", unsealed);
  unsealed = null;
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
  if (!target.matches("[data-idea]")) return;
  const field = byId(asking);
  byId("sheet").close();
  if (!field) return;
  field.closest("details")?.setAttribute("open", "");
  field.value = target.textContent.trim();
  field.dispatchEvent(new Event("input"));
  field.focus();
});
