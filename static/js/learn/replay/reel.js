// A match as a row of stops: each hand as dealt, after every move, and its result. apps/learn/replay/reel.py writes it.

/** Stands for the number of moves in a hand's last stop, which shows its result. */
export const RESULT = "end";

export class Reel {
  /** `{ hand, move, by, frame, scores }`: `hand` counts from 1, `move` is how many were made, `by` made the last. */
  stops = [];
  /** `{ number, first, last, deal, proof, views }`: the indexes of its stops, and each seat's view at its end. */
  hands = [];
  /** The highest that the match was played to, or null. */
  target = null;

  constructor(hands, standing) {
    for (const [index, { changes, deal, proof }] of hands.entries()) {
      const [number, first] = [index + 1, this.stops.length];
      let frame = null;
      for (const [move, change] of changes.entries()) {
        const by = frame?.to_move ?? null;
        frame = changed(frame, change);
        this.stops.push({ hand: number, move, by, frame, scores: standing(frame.view).scores });
      }
      const last = this.stops.push({ ...this.stops.at(-1), move: RESULT }) - 1;
      const views = frame.own.map((_, seat) => viewOf(frame, seat));
      this.hands.push({ number, first, last, deal, proof, views });
      this.target = standing(frame.view).target;
    }
  }

  get last() {
    return this.stops.length - 1;
  }

  handAt(index) {
    return this.hands[this.stops[index].hand - 1];
  }

  /** The stop nearest to what a link asks for, whatever that is. */
  indexOf(hand, move) {
    const { first, last } = this.hands[clamp(Number.parseInt(hand, 10) || 1, 1, this.hands.length) - 1];
    return move === RESULT ? last : clamp(first + (Number.parseInt(move, 10) || 0), first, last);
  }
}

export const viewOf = (frame, seat) => ({ ...frame.view, ...frame.own[seat] });

export const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

function changed(before, change) {
  if (Array.isArray(change)) return change[0];
  const after = Array.isArray(before) ? [...before] : { ...before };
  for (const [key, inner] of Object.entries(change)) after[key] = changed(before[key], inner);
  return after;
}
