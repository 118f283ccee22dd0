// How one scene stands to the scene before it. A replay or a lesson may show them in any order.

const ARMS = ["left", "right", "up", "down"];
/** Past this many entries, the next hand was jumped into rather than dealt. */
const MOST_ENTRIES_AT_A_DEAL = 3;

/** "onward" (which includes no change) or "back" within a hand, "dealt" for the next hand, else "unrelated". */
export function relationOf(earlier, scene) {
  if (!earlier || earlier.seat !== scene.seat) return "unrelated";
  const [was, now] = [earlier.view, scene.view];
  if (now.hand_number === was.hand_number + 1 && now.log.length <= MOST_ENTRIES_AT_A_DEAL) return "dealt";
  if (now.hand_number !== was.hand_number) return "unrelated";
  if (leadsTo(was, now, scene.seat)) return "onward";
  return leadsTo(now, was, scene.seat) ? "back" : "unrelated";
}

function leadsTo(first, second, seat) {
  if (!startsWith(second.log, first.log) || !grewFrom(second.chain, first.chain)) return false;
  const since = second.log.slice(first.log.length);
  const laidSince = (tile) => since.some((entry) => entry.seat === seat && entry.move.startsWith(tile));
  return (first.hand ?? []).every((tile) => second.hand?.includes(tile) || laidSince(tile));
}

function grewFrom(chain, earlier) {
  if (!earlier) return true;
  const arms = ARMS.filter((end) => end in earlier);
  return chain?.opening === earlier.opening && arms.every((end) => startsWith(chain[end], earlier[end]));
}

const startsWith = (list, start) => JSON.stringify(list.slice(0, start.length)) === JSON.stringify(start);
