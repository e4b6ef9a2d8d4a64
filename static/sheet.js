// The sheet in which panels open over the page, which stays live beneath it.
import { byId, makeRoom, messages, on, request, sayBriefly, showRefusal, tell } from "./page.js";

const [live, sheet, body] = ["live", "sheet", "sheet-body"].map(byId);
let wanted; // the latest request for a panel

function close() {
  wanted = null;
  sheet.close();
  body.replaceChildren();
  live.before(messages);
  makeRoom();
}

function refresh() {
  const panel = body.querySelector("[hx-trigger=refresh]");
  if (panel && !wanted && panel.dataset.version < Number(live.dataset.version)) htmx.trigger(panel, "refresh");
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

on("table:updated table:heard", refresh);
on("popstate pagehide seat:closed", close);
on("close", () => sheet.open || close());
on("click", (event) => event.target === sheet && event.clientY < sheet.getBoundingClientRect().top && close());
