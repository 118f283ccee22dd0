// Starts the tutorial, and opens the lesson that the address names.

import { submitOnce } from "../../site/submitting.js";
import { openStudy } from "../study.js";
import { Classroom } from "./classroom.js";
import { Course } from "./course.js";

const lessons = JSON.parse(document.getElementById("lessons").textContent);
const study = await openStudy({
  play: (move) => classroom.play(move),
  picked: (tile) => classroom.pick(tile),
});
const course = new Course(lessons, (lesson) => classroom.begin(lesson));
const classroom = new Classroom(study, {
  onPassed: () => course.markDone(),
  onLeave: () => course.goOn(),
});

submitOnce();
course.followAddress();
