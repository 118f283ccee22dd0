// What a hand's proof is worth to this browser.

import { commitmentOf, shuffled } from "./formula.js";

const SECRET = /^[0-9a-f]{64}$/i;
const CUT = /^[A-Za-z0-9]{0,64}$/;

/**
 * `hand` has its `number`, its `proof`, the `views` at its end by seat (those that are known) and, in a replay,
 * the whole `deal`. `table` has the game's `dealing`, the viewer's `seat`, `isFromFile`, and `botSeats`: per seat,
 * whether a bot has had it from the start. `witnesses` are what this browser noted before that deal, oldest first.
 *
 * Returns a `verdict` (a key of VERDICTS in line.js) and the facts behind it.
 */
export function judge(hand, table, witnesses) {
  const { proof, views } = hand;
  if (!isWellFormed(proof, table.botSeats.length)) {
    return { verdict: proof || witnesses.length ? "unrevealed" : "unproven" };
  }
  const commitment = commitmentOf(proof.secret);
  const witness = witnesses.find((deal) => deal.commitment === commitment) ?? witnesses.at(-1);
  const seat = witness?.seat ?? table.seat ?? proof.cuts.indexOf(witness?.cut);
  const order = shuffled(table.dealing.pack, proof);
  const due = views[seat] ? table.dealing.share(order, views[seat], seat) : null;
  const facts = { proof, commitment, witness, seat, order, due };
  const verdict =
    faultIn(hand, table, facts) ?? (table.isFromFile ? "consistent" : worthOf(hand, witnesses, facts));
  return { verdict, ...facts };
}

function isWellFormed(proof, seatCount) {
  const cuts = proof?.cuts;
  return (
    SECRET.test(proof?.secret) &&
    Array.isArray(cuts) &&
    cuts.length === seatCount &&
    cuts.every((cut) => typeof cut === "string" && CUT.test(cut))
  );
}

function faultIn({ number, views, deal }, { dealing, botSeats }, { proof, commitment, witness, order, due }) {
  // A first hand's commitment is made afresh when a player leaves, perhaps while this page was closed.
  const wasBinding = witness && (number > 1 || witness.received || proof.cuts.includes(witness.cut));
  if (wasBinding && witness.commitment !== commitment) return "otherSecret";
  const gotTheirShare = (view, seat) =>
    !view || samePieces(dealing.share(order, view, seat), dealing.received(view, seat));
  const followsProof =
    views.every(gotTheirShare) &&
    (!deal || deal.join() === order.join()) &&
    (!due || !witness?.received || samePieces(due, witness.received));
  if (!followsProof) return "otherPieces";
  // A bot's cut would be the server's own, chosen after it saw the players'.
  return proof.cuts.some((cut, seat) => cut && botSeats[seat]) ? "botCut" : null;
}

function worthOf({ number }, witnesses, { proof, commitment, witness, seat, due }) {
  if (!witness) return "unwitnessed";
  if (witness.commitment !== commitment) return "promisedAgain";
  // Having seen a cut, a server that promises again gets a second try at the deal.
  if (witnesses.some((other) => other !== witness && other.sent)) {
    return number > 1 ? "otherSecret" : "promisedAgain";
  }
  if (proof.cuts.includes(witness.cut)) return due ? "verified" : "unwitnessed";
  return proof.cuts[seat] ? "otherCut" : "cutUnused";
}

const samePieces = (some, others) => [...some].sort().join() === [...others].sort().join();
