// Sends the forms that htmx has picked up, and shows what came of them.
import { forget, hasDraftBeside } from "./drafts.js";
import { connect, poll, showReply, withState } from "./live.js";
import { all, byId, dismissRefusals, on, pause, randomId, request, say, sayBriefly, showRefusal, tell, unsay } from "./page.js";

const live = byId("live");
const unanswered = new Map(); // by request id: what to do if it turns out to have arrived
const unsaved = new Map(); // the controls of a mirroring form, by what keeps them from showing the stored value
let last = {}, checking, mirrored;

// The server knows a repeat by its id, so a request whose reply was lost is simply sent again.
async function send(url, options, id, arrived) {
  for (let attempt = 1; attempt <= 3; attempt++) {
    const reply = await request(url, options, 4000);
    if (reply) {
      unanswered.delete(id);
      if (!unanswered.size) unsay("unanswered");
      return reply;
    }
    say("unanswered");
    await pause(300 * attempt);
  }
  unanswered.set(id, arrived);
  throw new DOMException("", "AbortError");
}

on("table:heard", async () => {
  if (checking) return;
  checking = true;
  for (const [sent, arrived] of unanswered) {
    const reply = await poll({ sent });
    if (!reply) break;
    unanswered.delete(sent);
    if (!unanswered.size) unsay("unanswered");
    if (reply.headers.has("Table-Arrived")) arrived();
    else sayBriefly("not-arrived");
  }
  checking = false;
});

// A mirroring form sends each control as it changes, and otherwise shows what is stored.
function mirror() {
  for (const input of all("[data-mirrors] input:not([type=hidden])")) {
    if (unsaved.has(input)) continue;
    input.checked = input.defaultChecked;
    if (input.value !== input.defaultValue) input.value = input.defaultValue;
  }
}
on("input", ({ target }) => target.closest("[data-mirrors]") && unsaved.set(target, "typing"));
on("focusout", ({ target }) => unsaved.get(target) === "typing" && unsaved.delete(target));
on("table:updated", mirror);

// A refusal goes once its field is being corrected.
on("input", ({ target }) => byId(`${target.id}-problem`)?.replaceChildren());

on("keydown", (event) => {
  if (event.key !== "Enter" || !event.target.matches("input")) return;
  // Safari ends the composition before its Enter arrives, and gives that the code 229.
  if (event.isComposing || event.keyCode === 229) event.preventDefault();
});

on("htmx:config:request", (event) => {
  const { ctx } = event.detail, { form, submitter, body, action } = ctx.request;
  if (!form) return;
  const changed = form.matches("[data-mirrors]") && ctx.sourceEvent.target;
  if (changed === form) return event.preventDefault(); // Enter, which is a change too
  for (const name of changed ? [...body.keys()] : []) if (![changed.name, "form_name"].includes(name)) body.delete(name);
  if (live.contains(form)) body.set("prompt", live.dataset.prompt);

  // The same tap on the same screen is the same request, however slow the first one is.
  const key = [live.dataset.version, action, new URLSearchParams(body)].join();
  if (key !== last.key || form.matches("[data-repeats]")) last = { key, id: randomId() };
  const { id } = last;
  body.set("id", id);
  if (changed) unsaved.set(changed, id);

  const inputs = [...form.elements].filter((each) => each.matches("input"));
  const problems = inputs.map((input) => byId(`${input.id}-problem`)).concat(all(".problem[id]", form)).filter(Boolean);
  const keeps = changed || submitter?.matches("[data-keeps]");
  const typed = keeps ? [] : inputs.filter((each) => each.id && each.type !== "checkbox").map(({ id, value }) => [id, value]);
  const arrived = () => {
    for (const problem of problems) if (!changed || problem.id === `${changed.id}-problem`) problem.textContent = "";
    if (!changed) dismissRefusals();
    typed.forEach(forget);
    for (const input of changed ? [] : inputs) input.checked = input.defaultChecked;
    if (submitter?.closest("dialog [data-closes]") && !hasDraftBeside(form)) byId("sheet").close();
    if (form.matches("[data-renews]")) connect();
    if (form.matches("[data-leaves]")) tell("form:done");
  };

  ctx.swap = "none";
  // A setting that was typed just before another tap comes first, and its refusal stops that tap.
  const earlier = form.matches("[data-repeats]") ? null : mirrored;
  let settle;
  const own = changed && (mirrored = new Promise((resolve) => (settle = resolve)));
  ctx.fetch = async (url, options) => {
    let reply;
    try {
      if ((await earlier) === false) return new Response(null, { status: 204 });
      reply = await send(withState(url), options, id, arrived);
      const [label, text] = [reply.headers.get("Table-Update"), await reply.text()];
      if (reply.ok) arrived();
      else await poll();
      if (label) await showReply(label, text);
      if (!reply.ok) {
        for (const problem of changed ? [] : problems) problem.textContent = "";
        showRefusal(text, body.get("form_name"));
      }
      return new Response(null, { status: 204, headers: reply.headers }); // htmx still follows a redirect
    } finally {
      if (unsaved.get(changed) === id && (reply?.ok || !changed.matches("[data-keeps]"))) unsaved.delete(changed);
      if (changed && mirrored === own) mirrored = null;
      settle?.(Boolean(reply?.ok));
      mirror();
    }
  };
});
