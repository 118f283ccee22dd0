// The fair deal of docs/records.md. A page on plain HTTP has no `crypto.subtle`, so the hashes are a library's.

import { bytesToHex, hexToBytes, hmac, sha256 } from "../../vendor/noble-hashes/hashes.js";

const bytesOf = (text) => new TextEncoder().encode(text);

export const commitmentOf = (secret) => bytesToHex(sha256(hexToBytes(secret)));

export function shuffled(pack, { secret, cuts }) {
  const key = hmac(sha256, hexToBytes(secret), bytesOf(cuts.join("\n")));
  const ranks = new Map(pack.map((name) => [name, bytesToHex(hmac(sha256, key, bytesOf(name)))]));
  return [...pack].sort((a, b) => (ranks.get(a) < ranks.get(b) ? -1 : 1));
}
