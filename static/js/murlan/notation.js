// Cards and moves in the notation of the rules. A card is its name, such as "TS".

const RANKS = [..."3456789TJQKA2"];
const SUITS = [..."SHDC"];

export const JOKERS = ["BJ", "RJ"];
export const PACK = [...RANKS.flatMap((rank) => SUITS.map((suit) => rank + suit)), ...JOKERS];
export const OPENING_CARD = "3S";
export const PASS = "pass";
export const GIVE = "give";

export const isJoker = (card) => JOKERS.includes(card);

/** From 0 for a three to 14 for the red joker. */
export const rankOf = (card) =>
  isJoker(card) ? RANKS.length + JOKERS.indexOf(card) : RANKS.indexOf(card[0]);

/** As printed in a card's corner. */
export const cornerOf = (card) => (card[0] === "T" ? "10" : card[0]);

export const inOrder = (cards) => PACK.filter((card) => cards.includes(card));

export const isGift = (move) => move.startsWith(GIVE);

export const isPlay = (move) => move !== PASS && !isGift(move);

/** The cards that a move names: none in a pass, or in a gift between two others. */
export const cardsOf = (move) => move?.split(" ").filter((word) => word !== PASS && word !== GIVE) ?? [];
