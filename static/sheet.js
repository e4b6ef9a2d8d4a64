// The sheet in which panels open over the page, which stays live beneath it.
import { all, byId, makeRoom, messages, on, request, sayBriefly, showRefusal, tell, unsay } from "./page.js";

const PASSED_MS = 2500;

const [live, sheet, body, news] = ["live", "sheet", "sheet-body", "sheet-news"].map(byId);
let wanted; // the latest request for a panel
let waitedAtFirst; // when the sheet was opened

function close() {
  wanted = waitedAtFirst = null;
  sheet.close();
  body.replaceChildren();
  news.hidden = true;
  live.before(messages);
  makeRoom();
}

// The sheet covers the headline, so it says when the table has begun to wait for this player.
function showNews(text) {
  news.hidden = !text;
  news.firstElementChild.textContent = text;
}

// A finger may be on its way. If the sheet closed at once, that finger would land on the page beneath.
function retire(panel) {
  panel.inert = true;
  showNews(byId("sentences").content.querySelector("[data-key=moved-on]").textContent);
  setTimeout(() => panel.isConnected && close(), PASSED_MS);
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
  const panel = body.querySelector("[data-prompt]");
  if (panel?.dataset.prompt < Number(live.dataset.prompt)) return panel.inert || retire(panel);
  const isWaited = sheet.open && Boolean(document.querySelector(".waited"));
  if (sheet.open) waitedAtFirst = isWaited && (waitedAtFirst ?? true);
  showNews(isWaited && !waitedAtFirst ? document.querySelector("[data-now]")?.textContent ?? document.querySelector(".now h1").textContent : "");
});
on("popstate pagehide seat:closed", close);
on("close", () => sheet.open || close());
on("click", (event) => event.target === sheet && event.clientY < sheet.getBoundingClientRect().top && close());
