// A tap counts once, and for the button that the player saw.
import { all, byId, on } from "./page.js";

const SETTLE_MS = 350;
const shield = byId("shield");
let pressed, release = () => {}, places = [], forgetting;

export const fingerUp = () => pressed;

on("pointerdown", () => {
  const earlier = release;
  pressed = new Promise((resolve) => (release = () => (earlier(), resolve())));
});
// The click comes first, so that it is sent for the screen that it was meant for.
on("click table:woken", () => setTimeout(release));
on("pointerup pointercancel contextmenu", () => setTimeout(release, 100));

const about = (button) => button.closest("[data-about]")?.dataset.about;
const measure = () => all("#live :is(button, summary, a, [data-taps])")
  .filter((each) => each.checkVisibility?.() ?? true)
  .map((each) => [each.value + each.textContent + about(each), each.getBoundingClientRect(), each]);

on("table:updating", () => {
  places = shield.hidden ? [...places, ...measure()] : [];
  clearTimeout(forgetting);
  forgetting = setTimeout(() => (places = []), SETTLE_MS);
});

// A button that has just taken another's place ignores the tap that was meant for that one.
on("table:updated", () => {
  for (const [meaning, { x, y, width, height }, button] of places.length ? measure() : []) {
    const [midX, midY] = [x + width / 2, y + height / 2];
    const covers = ({ left, right, top, bottom }) => midX > left && midX < right && midY > top && midY < bottom;
    if (!places.some(([earlier, box]) => earlier !== meaning && covers(box))) continue;
    button.classList.add("settling");
    setTimeout(() => button.classList.remove("settling"), button.closest("[data-settle]")?.dataset.settle ?? SETTLE_MS);
  }
});

on("submit", (event) => {
  if (event.target.matches("[method=dialog], [data-repeats]")) return;
  if (!shield.hidden) {
    event.preventDefault();
    return event.stopPropagation();
  }
  shield.hidden = false; // takes the second tap of a double tap
  setTimeout(() => (shield.hidden = true), SETTLE_MS);
});

on("keydown", (event) => {
  if (event.key !== "Enter" || !event.target.matches("input")) return;
  // Safari ends the composition before its Enter arrives, and gives that the code 229.
  if (event.isComposing || event.keyCode === 229) return event.preventDefault();
  // Enter means the button beside the field, not the form's first.
  const beside = event.target.closest(".entry")?.querySelector("button");
  if (!beside) return;
  event.preventDefault();
  beside.click();
});
