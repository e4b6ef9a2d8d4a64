// Keeps the page current: the stream and its watchdog, and the sheet that opens over the page.
const live = document.getElementById("live");
const sheet = document.getElementById("sheet");
const sheetBody = document.getElementById("sheet-body");
const cutOff = document.getElementById("cut-off");
const scanAgain = document.getElementById("scan-again");
const base = live.dataset.base;
const tab = Math.random().toString(36).slice(2);
const table = () => document.getElementById("table").dataset;
const versionOf = (html) => Number(/data-version="(\d+)"/.exec(html)?.[1]);
const tell = (name) => document.dispatchEvent(new Event(name));
const request = (url, options) => fetch(url, { signal: AbortSignal.timeout?.(3000), ...options });

let privateSeat = table().private;
let source, latest, held, pressed, sheetUrl, sheetVersion;
let heard = Date.now(), ticked = heard, cutOffAt = heard, tried = 0, pinged = 0, ticket = 0;

// A push leaves a refusal standing until its reader has acted on it.
function morph(target, text) {
  const skip = htmx.config.morphSkip;
  htmx.config.morphSkip += ",[data-problem]";
  htmx.swap({ text, target, swap: "innerMorph", sourceElement: target });
  htmx.config.morphSkip = skip;
}

function show(html, evenIfOlder) {
  if (versionOf(html) < table().version && !evenIfOlder) return;
  latest = html;
  if ((held = pressed)) return;
  tell("push:before");
  morph(live, html);
  live.hidden = false;
  tell("push:after");
}

function alive() {
  heard = Date.now();
  cutOff.hidden = true;
}

function hangUp() {
  source?.close();
  source = null;
}

function connect() {
  hangUp();
  tried = Date.now();
  let first = true;
  source = new EventSource(`${base}/events?tab=${tab}&${table().query}`);
  source.addEventListener("heartbeat", alive);
  source.addEventListener("view", (event) => {
    alive();
    show(event.data, first);
    first = false;
  });
  // Without a stream, as in a fifth tab, the page asks for the view instead.
  source.onerror = async () => {
    hangUp();
    const reply = await request(`${base}/live?${table().query}`).catch(() => null);
    if (reply?.status === 404) location.reload();
    if (!reply?.ok) return (cutOff.hidden = false);
    alive();
    show(await reply.text());
  };
}

function wake() {
  if (document.hidden) {
    hangUp();
    navigator.sendBeacon(`${base}/away?tab=${tab}`);
  } else {
    heard = Date.now();
    pressed = false;
    connect();
  }
}

function watch() {
  const now = Date.now();
  const slept = now - ticked > 1500;
  ticked = now;
  if (document.hidden) return;
  if (slept) return wake();
  const silent = now - heard > 5000;
  if (silent) cutOff.hidden = false;
  if (cutOff.hidden) cutOffAt = now;
  scanAgain.hidden = now - Math.min(heard, cutOffAt) < 20000;
  if ((silent || !source) && now - tried > (source ? 1500 : 700)) connect();
  if (!silent && now - pinged > 4000) {
    pinged = now;
    request(`${base}/here?tab=${tab}`, { method: "POST" }).catch(() => {});
  }
}

async function loadSheet(url, opening) {
  const mine = ++ticket;
  sheetUrl = url;
  sheetVersion = table().version;
  const reply = await request(url, { headers: { "HX-Request": "true" } }).catch(() => null);
  const html = await reply?.text();
  if (mine !== ticket) return;
  if (!reply?.ok) {
    if (reply) sheet.close();
    if (opening) document.getElementById("toast").innerHTML = html ?? live.dataset.unsent;
    return;
  }
  if (opening && !sheet.open) sheetBody.replaceChildren();
  morph(sheetBody, html);
  if (opening && !sheet.open) sheet.showModal();
}

if (window.htmx) {
  document.documentElement.classList.add("js");
  // After some morphs with moveBefore, Chromium never lays out the new nodes. htmx does without it.
  delete Element.prototype.moveBefore;
  connect();
  setInterval(watch, 250);
  for (const name of ["visibilitychange", "resume"]) document.addEventListener(name, wake);
  addEventListener("online", wake);

  // Back can restore a page from memory. A private one stays blank until the server says what it may show.
  addEventListener("pagehide", () => {
    if ((live.hidden = Boolean(table().private))) sheet.close();
  });
  addEventListener("pageshow", (event) => event.persisted && wake());
  document.addEventListener("htmx:after:swap", () => {
    if (privateSeat && privateSeat !== table().private) {
      ticket++;
      sheet.close();
      sheetBody.replaceChildren();
      tell("seat:closed");
    }
    privateSeat = table().private;
  });

  // Nothing changes under a finger that is down.
  addEventListener("pointerdown", () => (pressed = true));
  addEventListener("click", () => (pressed = false), true);
  for (const name of ["pointerup", "pointercancel", "contextmenu"]) {
    addEventListener(name, () => setTimeout(() => {
      pressed = false;
      if (held) show(latest);
    }, 100));
  }

  // Only forms use htmx, which would otherwise search the whole page after every push.
  document.addEventListener("htmx:before:process", (event) => {
    if (event.target.matches("form")) return;
    event.preventDefault();
    for (const form of event.target.querySelectorAll("[hx-post]:not([data-htmx-powered])")) htmx.process(form);
  });

  // The stream may have been quicker than the reply.
  document.addEventListener("htmx:after:request", (event) => {
    const { response, text } = event.detail.ctx;
    if (response.status < 300 && versionOf(text) <= table().version) event.preventDefault();
  });
  document.addEventListener("htmx:after:swap", () => {
    if (!held && latest && versionOf(latest) > table().version) show(latest);
    if (sheet.open && sheetVersion !== table().version && sheet.querySelector("[data-live]")) loadSheet(sheetUrl);
  });
  document.addEventListener("click", (event) => {
    const link = event.target.closest("a[data-sheet]");
    if (!link) return;
    event.preventDefault();
    loadSheet(link.href, true);
  });
  sheet.addEventListener("click", (event) => {
    if (event.target === sheet && event.clientY < sheet.getBoundingClientRect().top) sheet.close();
  });
}
