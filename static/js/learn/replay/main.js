import { withBotNumbers } from "../../table/seats.js";
import { openStudy } from "../study.js";
import { Replay } from "./replay.js";

// The board would speak to the seat in view as "you". The replay tells each move itself.
const silent = () => {};

const study = await openStudy({ announce: silent, notify: silent });
const match = JSON.parse(document.getElementById("reel").textContent);
new Replay(document.getElementById("replay"), { ...match, seats: withBotNumbers(match.seats) }, study);
