// Shortcuts to the fields for words and guesses.
import { all, byId, on } from "../page.js";

on("click", ({ target }) => {
  if (!target.matches("[data-idea]")) return;
  const fields = all("[data-takes-idea]"), field = fields.find((each) => !each.value) ?? fields.at(-1);
  byId("sheet").close();
  if (!field) return;
  field.value = target.textContent;
  field.dispatchEvent(new Event("input"));
  field.focus();
});

// A guess takes two taps: its object, and "Guess". In a curse the object may be for a letter instead.
on("pointerup", ({ target }) => {
  if (!target.matches("#guess [type=radio]") || target.form.querySelector(".positions")) return;
  target.addEventListener("click", () => byId("guess-text").focus(), { once: true });
});
