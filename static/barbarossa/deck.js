// Narrows the deck down to the questions that fit what is being typed.
import { forget } from "../drafts.js";
import { all, on } from "../page.js";

const field = () => document.querySelector(".asking input[name=text]");
const words = (text) => text.normalize("NFD").toLowerCase().replace(/\p{M}/gu, "").replaceAll("ß", "ss").match(/[\p{L}\p{N}]+/gu) ?? [];

function filter() {
  const typed = words(field()?.value ?? "");
  for (const group of all(".questions")) {
    for (const question of all("button", group)) {
      const own = words(`${question.textContent} ${question.dataset.fact}`).join(" ");
      question.hidden = !typed.every((word) => own.includes(word));
    }
    group.hidden = !group.querySelector("button:not([hidden])");
  }
}

on("input table:updated htmx:finally:request", filter);
on("click", (event) => {
  const { target } = event;
  if (target.matches(".questions button")) {
    // What was typed only served to find it. The deck stays as it is until the update, under the finger.
    if (field()) forget([field().id, field().value]);
  } else if (target.matches(".asking form button")) {
    // A question of the deck that was typed out is that one, and so is the only one that a single word finds.
    const typed = words(field().value), found = all(".questions button:not([hidden])");
    const meant = found.find((question) => words(question.textContent).join() === typed.join())
      ?? (typed.length === 1 && found.length === 1 ? found[0] : null);
    if (meant) event.preventDefault();
    meant?.click();
  }
});
filter();
