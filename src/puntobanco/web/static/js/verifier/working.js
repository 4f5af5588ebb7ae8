// The working from three inputs to two hands, a step at a time.

import { wordHex } from "../check/sha256.js";
import { blockMessage, DECK, pick, WORDS_PER_BLOCK, words } from "../check/shuffle.js";
import { rulesApplied } from "../coup/record.js";
import { html } from "../lib/dom.js";
import { dataTable, onRequest, readout, step } from "./parts.js";
import { burn, everyCoup, joining } from "./shoe-working.js";
import { tile, tiles } from "./tiles.js";

/** @import { Inputs, Swap } from "../check/shuffle.js" */
/** @import { Redeal } from "./redeal.js" */

const BLOCKS_SHOWN = 2;
const SWAPS_SHOWN = 5;

/** @param {Redeal} redeal */
export function working(redeal) {
  const dealing = redeal.isStake ? [picks(redeal)] : [swaps(redeal), wholeShoe(redeal)];
  const seeding = redeal.jointSeed ? [hash(redeal), joining(redeal)] : [hash(redeal)];
  const playing = redeal.rules.shared
    ? [burn(redeal), play(redeal), everyCoup(redeal)]
    : [play(redeal)];
  const steps = [...seeding, bytes(redeal), ...dealing, ...playing];
  return html("ol", { class: "steps working" }, ...steps);
}

/** @param {Redeal} redeal */
function hash({ inputs, hash, commitment }) {
  const values = [
    ["Server seed", inputs.serverSeed],
    ["Its SHA-256", hash],
    ...(commitment
      ? [[`Commitment: ${commitment === hash ? "the same" : "different"}`, commitment]]
      : []),
  ];
  return step(
    "Hash the server seed",
    "Its hash must be the commitment that you saw before you bet. Nobody can find a second seed " +
      "with the same hash.",
    readout(values.map(([name, value]) => [name, html("code", {}, value)])),
  );
}

/** @param {Redeal} redeal */
function bytes({ inputs, isStake, swaps, cards }) {
  const used = isStake ? cards.length : swaps.length;
  const blocks = Math.ceil(used / WORDS_PER_BLOCK);
  return step(
    "Make the bytes",
    "Each block is HMAC-SHA256, keyed with the server seed, of your client seed, the nonce and " +
      `the block’s number. It is read as eight 32-bit words, and this deal takes ${used}.`,
    blockReadout(inputs, Math.min(blocks, BLOCKS_SHOWN)),
    blocks > BLOCKS_SHOWN
      ? onRequest(`All ${blocks} blocks`, () => blockReadout(inputs, blocks))
      : "",
  );
}

/**
 * @param {Inputs} inputs
 * @param {number} blocks
 */
function blockReadout(inputs, blocks) {
  const stream = Array.from(words(inputs, blocks * WORDS_PER_BLOCK), wordHex);
  return readout(
    Array.from({ length: blocks }, (_, block) => {
      const own = stream.slice(block * WORDS_PER_BLOCK, (block + 1) * WORDS_PER_BLOCK);
      const message = html("code", {}, blockMessage(inputs, block));
      return [html("span", {}, `Block ${block}, of `, message), html("code", {}, own.join(" "))];
    }),
  );
}

/** @param {Redeal} redeal */
function swaps({ swaps, rules }) {
  /** @type {(caption: string, some: Swap[]) => Node} */
  const table = (caption, some) =>
    dataTable(
      caption,
      ["Word", "i", "j", "Cards swapped"],
      some.map(({ word, i, j, cards }) => [wordCode(word), `${i}`, `${j}`, tiles(cards)]),
    );
  const decks = rules.decks === 1 ? "one deck" : `${rules.decks} decks`;
  return step(
    "Swap the cards",
    `The shoe starts as ${decks} in order. From the last place down, the card at i changes ` +
      "places with the one at j = ⌊word × (i + 1) ÷ 2³²⌋.",
    table("The first swaps", swaps.slice(0, SWAPS_SHOWN)),
    onRequest(`All ${swaps.length} swaps`, () => table("Every swap", swaps)),
  );
}

/** @param {Redeal} redeal */
function picks({ inputs, cards }) {
  const rows = Array.from(words(inputs, cards.length), (word, at) => [
    wordCode(word),
    String(pick(word, DECK.length)),
    tiles([cards[at]]),
  ]);
  return step(
    "Pick the cards",
    "Each word picks entry ⌊word × 52 ÷ 2³²⌋ of a full deck, which runs from the twos to the " +
      "aces, each as diamonds, hearts, spades, clubs.",
    dataTable("The cards picked", ["Word", "Entry", "Card"], rows),
  );
}

/** @param {Redeal} redeal */
function wholeShoe({ cards, coup, place }) {
  const shoe = html("div", { class: "whole-shoe", role: "group", "aria-label": "The whole shoe" });
  shoe.append(...cards.map(tile));
  const dealt = coup.steps.filter(({ card }) => card);
  for (const [at, { side }] of dealt.entries())
    shoe.children[place + at].setAttribute("data-tone", `${side}`);
  const taken = place ? `${dealt.length}, from place ${place}` : `the first ${dealt.length}`;
  return step(
    "Read the shoe",
    `All ${cards.length} cards, from the top. This coup took ${taken}.`,
    shoe,
  );
}

/** @param {Redeal} redeal */
function play({ coup, rules: { names }, isStake }) {
  const order = isStake
    ? `Two cards go to ${names.player} and two to ${names.banker}.`
    : `Four cards go to ${names.player} and ${names.banker} in turn.`;
  return step(
    "Apply the rules",
    `${order} The drawing rule decides the rest.`,
    rulesApplied(coup),
    html("p", {}, html("strong", {}, `${coup.steps.at(-1)?.rule}.`)),
  );
}

/** @param {number} word */
const wordCode = (word) => html("code", {}, wordHex(word));
