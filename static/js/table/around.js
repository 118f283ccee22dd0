/** The `near` seat, which a spectator sits behind, and the `others` in the order of play after it. */
export function seatsAround(seat, count) {
  const near = seat ?? 0;
  return { near, others: Array.from({ length: count - 1 }, (_, step) => (near + step + 1) % count) };
}
