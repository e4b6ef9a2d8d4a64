// Suggests the deck's questions that fit what is being typed, and says when one has been answered.
import { forget } from "../drafts.js";
import { all, byId, on } from "../page.js";

const MOST_SUGGESTIONS = 6;
const field = () => document.querySelector(".asking input[name=text]");
const words = (text) => text.normalize("NFD").toLowerCase().replace(/\p{M}/gu, "").replaceAll("ß", "ss").match(/[\p{L}\p{N}]+/gu) ?? [];
let suggested;
const isTyped = (wording) => words(wording).length && words(wording).join() === words(field().value).join();

function suggest() {
  if (!field()) return;
  const typed = words(field().value), answered = all(".asking data").find((fact) => isTyped(fact.value));
  const fits = (question) => {
    const own = words(`${question.textContent} ${question.dataset.fact}`);
    return typed.length && typed.every((word) => own.some((each) => each.startsWith(word)));
  };
  const html = all("#whole-deck button").filter(fits).slice(0, MOST_SUGGESTIONS).map((each) => each.outerHTML).join("");
  if (html !== suggested || !byId("suggestions").firstChild) byId("suggestions").innerHTML = suggested = html;
  byId("already-answered").textContent = answered?.textContent ?? "";
}

on("input table:updated", suggest);
on("click", (event) => {
  const { target } = event;
  if (target.matches("#suggestions button")) forget([field().id, field().value]); // it only served to find this one
  if (!target.matches(".asking form button")) return;
  const meant = all("#whole-deck button").find((question) => isTyped(question.textContent));
  if (!meant && !byId("already-answered").textContent) return;
  event.preventDefault();
  meant?.click();
  if (meant) forget([field().id, field().value]);
});
suggest();
