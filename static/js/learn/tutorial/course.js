import { isMuted, toggleMuted } from "../../table/sound.js";
import { recall, remember } from "../../table/storage.js";

const PROGRESS = "tutorial.done";
const FIRST_MATCH = "play";

/** Which lesson is open and which are done: the address, the heading, the list, and the match at the end. */
export class Course {
  #lessons;
  #onOpen;
  #current = null;
  #done = new Set(savedProgress());
  #contents = document.getElementById("contents");
  #firstMatch = document.getElementById("first-match");

  constructor(lessons, onOpen) {
    this.#lessons = lessons;
    this.#onOpen = onOpen;
    window.addEventListener("hashchange", () => this.followAddress());
    document
      .querySelector("[data-action=lessons]")
      .addEventListener("click", () => this.#contents.showModal());
    this.#contents.addEventListener("click", (event) => this.#clickInContents(event));
    this.#firstMatch.addEventListener("close", () => {
      if (addressed() === FIRST_MATCH) history.replaceState(null, "", `#${this.#current.slug}`);
    });
    showSoundSetting();
  }

  /** An address that names no lesson leads to the first one not yet done, and after them all to the match. */
  followAddress() {
    const named = this.#lessons.find(({ slug }) => slug === addressed());
    const due = this.#lessons.find(({ slug }) => !this.#done.has(slug));
    const offersMatch = addressed() === FIRST_MATCH || !(named ?? due);
    this.#contents.close();
    if (!offersMatch || !this.#current) this.#open(named ?? due ?? this.#lessons[0]);
    history.replaceState(null, "", `#${offersMatch ? FIRST_MATCH : this.#current.slug}`);
    if (offersMatch) this.#firstMatch.showModal();
    else this.#firstMatch.close();
  }

  markDone() {
    // Read again, as another tab may have got further.
    this.#done = new Set([...this.#done, ...savedProgress(), this.#current.slug]);
    remember(PROGRESS, [...this.#done]);
    this.#showProgress();
  }

  goOn() {
    location.hash = this.#lessons[this.#lessons.indexOf(this.#current) + 1]?.slug ?? FIRST_MATCH;
  }

  #open(lesson) {
    this.#current = lesson;
    document.querySelector(".rail h1").textContent = lesson.title;
    document.querySelector(".lesson-number").textContent =
      `${this.#lessons.indexOf(lesson) + 1}/${this.#lessons.length}`;
    this.#showProgress();
    this.#onOpen(lesson);
  }

  #showProgress() {
    for (const mark of document.querySelectorAll("[data-lesson]")) {
      mark.toggleAttribute("data-done", this.#done.has(mark.dataset.lesson));
      mark.setAttribute("aria-current", mark.dataset.lesson === this.#current.slug ? "step" : "false");
    }
    const allDone = this.#lessons.every(({ slug }) => this.#done.has(slug));
    this.#firstMatch.toggleAttribute("data-all-done", allDone);
  }

  #clickInContents({ target }) {
    if (target === this.#contents) this.#contents.close();
    // The open lesson's own link changes no address, and starts it again.
    if (target.closest("a")?.hash === location.hash) this.followAddress();
    if (target.closest("[data-action=sound]")) {
      toggleMuted();
      showSoundSetting();
    }
  }
}

const addressed = () => location.hash.slice(1).toLowerCase();

function savedProgress() {
  const saved = recall(PROGRESS, []);
  return Array.isArray(saved) ? saved : [];
}

function showSoundSetting() {
  const button = document.querySelector("[data-action=sound]");
  button.setAttribute("aria-pressed", !isMuted());
  button.firstElementChild.className = `icon icon-volume-${isMuted() ? "x" : "2"}`;
}
