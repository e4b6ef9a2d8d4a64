// Reads an open question to a child: once when it comes, and again for a tap. It needs a voice in the page's language.
import { byId, on } from "../page.js";

const speech = window.speechSynthesis;
let lastRead;

function voice() {
  const language = byId("connection").lang;
  const fitting = speech?.getVoices().filter((each) => each.lang.split(/[-_]/)[0] === language) ?? [];
  return fitting.find((each) => each.localService) ?? fitting[0];
}

function read(question) {
  const words = new SpeechSynthesisUtterance(question.querySelector(".wording").textContent.trim());
  speech.cancel();
  speech.speak(Object.assign(words, { voice: voice(), lang: voice().lang }));
}

function readIfNew() {
  const question = document.querySelector("#live .read-aloud")?.parentNode;
  document.documentElement.classList.toggle("has-voice", Boolean(voice()));
  if (!voice() || !question || question.dataset.about === lastRead) return;
  lastRead = question.dataset.about;
  read(question);
}

on("table:updated", readIfNew);
on("click", ({ target }) => target.matches(".read-aloud") && read(target.parentNode));
speech?.addEventListener("voiceschanged", readIfNew); // browsers load their voices late
readIfNew();
