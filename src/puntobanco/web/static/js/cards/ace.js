// The ace of spades, engraved and set in a ring of rays.

import {
  BRONZE,
  beads,
  disc,
  GOLD,
  line,
  moved,
  PAPER,
  paired,
  polar,
  repeat,
  solid,
  strewn,
} from "./ink.js";
import { SUITS, sign } from "./suits.js";

const RAYS = repeat(72, (n) => `M${polar(86, n / 72)}L${polar(n % 2 ? 93 : 99, n / 72)}`);
const SCROLLS = paired(`M0 22C-6 8-14 0-28 2C-46 4-50 30-34 33C-22 35-19 19-29 17Q-36 17-34 24
  M-5 2C-8-8-18-12-28-8M0-26C-2-34-6-38 0-48`);
const LEAVES = paired("M-3-2Q-20-10-20-26Q-6-20-3-2");

export function aceOfSpades() {
  return [
    line(BRONZE, 1, RAYS + disc(0, 0, 82)),
    solid(BRONZE, strewn("q2 11 9 14q-7 3-9 14q-2-11-9-14q7-3 9-14", "0-136,0 108")),
    beads(BRONZE, 3, 9, "M-18-122H-37M18-122H37M-18 122H-37M18 122H37"),
    solid(PAPER, SUITS.s.path, {
      transform: "translate(0 -6) scale(1.56)",
      stroke: PAPER,
      "stroke-width": 7,
    }),
    sign(SUITS.s, 0, -6, 156),
    moved(
      "translate(0 -4)",
      line(GOLD, 1.4, paired("M0-69C-19-40-60-18-60 17C-60 34-48 44-34 44C-18 44-8 36 0 20")),
      line(GOLD, 1.6, SCROLLS),
      solid(GOLD, `${LEAVES}M0 12Q-10-14 0-30Q10-14 0 12`),
    ),
  ];
}
