// The sheet in which panels open over the page, which stays live beneath it.
import { all, byId, makeRoom, messages, on, request, sayBriefly, showRefusal, tell, unsay } from "./page.js";

const [live, sheet, body, urgent] = ["live", "sheet", "sheet-body", "sheet-urgent"].map(byId);
let wanted; // the latest request for a panel

function close() {
  wanted = null;
  sheet.close();
  body.replaceChildren();
  showUrgent();
  live.before(messages);
  makeRoom();
}

// The sheet covers the dock, so it shows a copy of a question or guess that waits for this player.
function showUrgent() {
  const original = sheet.open ? live.querySelector("[data-urgent]") : null;
  if (original?.dataset.digest === urgent.firstChild?.dataset.digest) return;
  urgent.replaceChildren(...(original ? [original.cloneNode(true)] : []));
  for (const each of all("[id]", urgent)) each.removeAttribute("id");
}

function refresh(event) {
  const panel = body.querySelector("[hx-trigger=refresh]");
  // Another tab may have changed a note meanwhile, which is no new version.
  const outdated = event?.type === "table:woken" || panel?.dataset.version < Number(live.dataset.version);
  if (panel && outdated && !wanted) htmx.trigger(panel, "refresh");
}

on("htmx:config:request", ({ detail: { ctx } }) => {
  if (ctx.request.method !== "GET") return;
  const tapped = ctx.sourceEvent.type === "click";
  ctx.fetch = async (url, options) => {
    wanted = ctx;
    const reply = await request(url, options);
    if (wanted === ctx) {
      wanted = null;
      if (reply?.ok) return reply;
      if (reply) close();
      if (tapped && reply) showRefusal(await reply.text());
      else if (tapped) sayBriefly("not-opened");
    }
    throw new DOMException("", "AbortError");
  };
});

on("htmx:after:swap", ({ detail: { ctx } }) => {
  if (ctx.request?.method !== "GET") return;
  const tapped = ctx.sourceEvent.type === "click";
  if (!sheet.open && !tapped) return close();
  if (!sheet.open) {
    // The phone's Back closes the sheet, and does not leave the table.
    if (!history.state?.sheet) history.pushState({ sheet: true }, "");
    sheet.showModal();
    sheet.prepend(messages);
    makeRoom();
  }
  if (tapped) sheet.scrollTop = 0;
  tell("sheet:filled");
  setTimeout(refresh);
});

// Leaving without a connection would end on the browser's error page.
on("click", (event) => {
  if (!event.target.closest("a:not([hx-get])") || (navigator.onLine && !messages.querySelector("[data-key=cut-off]"))) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  sayBriefly("not-opened");
});

on("table:reconnected online", () => unsay("not-opened"));
on("table:updated table:heard table:woken", refresh);
on("table:updated sheet:filled", () => {
  if (body.querySelector("[data-prompt]")?.dataset.prompt < Number(live.dataset.prompt)) close();
  showUrgent();
});
on("popstate pagehide seat:closed", close);
on("close", () => sheet.open || close());
on("click", (event) => event.target === sheet && event.clientY < sheet.getBoundingClientRect().top && close());
