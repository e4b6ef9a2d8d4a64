// Shows times in the reader's own time zone, which the server does not know.
const STYLES = { day: { dateStyle: "long" }, clock: { timeStyle: "short", hourCycle: "h23" } };

function localise() {
  for (const time of document.querySelectorAll("time[data-style]")) {
    const text = new Date(time.dateTime).toLocaleString(document.documentElement.lang, STYLES[time.dataset.style]);
    if (time.textContent !== text) time.textContent = text;
  }
}

// A saved page runs no script, so the server is told.
for (const link of document.querySelectorAll("a[data-zoned]")) {
  link.search += `&utc_offset=${-new Date(document.querySelector("time").dateTime).getTimezoneOffset()}`;
}
for (const name of ["table:updated", "sheet:filled"]) addEventListener(name, localise);
localise();
