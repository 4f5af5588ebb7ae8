// The baseline: the npm package baccarat-engine, dealing through shoes with a Banker bet settled.
// node baccarat_engine.js FOLDER_WITH_NODE_MODULES SHOES prints its coups a second.

import { createRequire } from "node:module";
import { join } from "node:path";

const [folder, shoes] = process.argv.slice(2);
const { BaccaratGameEngine } = createRequire(join(folder, "index.js"))("baccarat-engine");

/** @param {number} count */
function play(count) {
  const engine = new BaccaratGameEngine();
  let [coups, gainCents] = [0, 0];
  for (let shoe = 0; shoe < count; shoe++) {
    engine.shoe.cards = [];
    engine.shoe.createDecks();
    engine.shoe.shuffle();
    engine.burnCards();
    for (; !engine.isBurnNeeded; coups++) {
      const { outcome } = engine.resultsEngine.calculateGameResult(engine.dealGame());
      if (outcome !== "tie") gainCents += outcome === "banker" ? 95 : -100;
    }
  }
  return { coups, gainCents };
}

play(2000); // lets the compiler warm up
const began = performance.now();
const { coups, gainCents } = play(Number(shoes));
const seconds = (performance.now() - began) / 1000;
if (Math.abs(gainCents / coups) > 5) throw new Error("The baseline is not settling baccarat.");
console.log(coups / seconds);
