// Copies or shares the table's link. A browser allows that only over HTTPS, and on the laptop itself.
import { byId, on } from "./page.js";

document.documentElement.classList.toggle("can-copy", Boolean(navigator.clipboard));
document.documentElement.classList.toggle("can-share", Boolean(navigator.share));

on("click", ({ target }) => {
  const link = byId("table-link");
  if (target.matches("[data-share]")) navigator.share({ url: link.textContent }).catch(() => {}); // it was cancelled
  if (!target.matches("[data-copy]")) return;
  navigator.clipboard.writeText(link.textContent).then(
    () => (target.textContent = target.dataset.copied),
    () => getSelection().selectAllChildren(link),
  );
});
