// The back of every card: an engine-turned rosette on a lattice, inside an ivory border.

import { disc, GOLD, line, outline, solid, WINE } from "./ink.js";

export function back() {
  return [
    solid(WINE, outline(13, 7)),
    line(GOLD, 2, outline(20, 3)),
    line(GOLD, 2, disc(0, 0, 60)),
  ];
}
