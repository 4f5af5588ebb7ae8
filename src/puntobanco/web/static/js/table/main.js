import { insist, Refusal, request } from "../lib/api.js";
import { embedded, find, findAll } from "../lib/dom.js";
import { formatCents } from "../lib/money.js";
import { randomToken } from "../lib/random.js";
import { activePair } from "../lib/seeds.js";
import { load, save } from "../lib/storage.js";

/** @import { Coup, Stakes, Table } from "../lib/types.js" */

/** @type {Table} */
const table = embedded("table-data");
const playerId = document.body.dataset.player;
const pendingName = `deal.${playerId}`;
/** @type {HTMLFieldSetElement} */
const controls = find("#controls");
/** @type {Stakes} */
let stakes = {};

/** @param {Stakes} next */
function setStakes(next) {
  stakes = next;
  for (const spot of findAll("[data-spot]")) {
    const cents = stakes[spot.dataset.spot ?? ""];
    find(".stake", spot).textContent = cents ? formatCents(cents) : "";
  }
}

/** Post the saved deal, which after a reload gets the same coup again. */
async function finishDeal() {
  const pending = load(pendingName);
  try {
    if (pending) show(await insist(`/tables/${table.id}/coups`, pending));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    find("#call").textContent = error.message;
  }
  save(pendingName, null);
  find("#balance").textContent = formatCents((await insist("/me")).balance_cents);
  controls.disabled = false;
}

/** @param {Coup} coup */
function show(coup) {
  for (const side of /** @type {const} */ (["player", "banker"])) {
    find(`#hand-${side}`).textContent = `${coup[side].cards.join(" ")} = ${coup[side].total}`;
  }
  const result = coup.steps.at(-1)?.rule;
  find("#call").textContent = `${result}. Returned ${formatCents(coup.returned_cents)}.`;
  setStakes({});
}

for (const spot of findAll("[data-spot]")) {
  spot.addEventListener("click", () => {
    const id = spot.dataset.spot ?? "";
    const chip = Number(find("[name=chip]:checked").getAttribute("value"));
    setStakes({ ...stakes, [id]: (stakes[id] ?? 0) + chip });
  });
}
find("#clear").addEventListener("click", () => setStakes({}));
find("#deal").addEventListener("click", async () => {
  controls.disabled = true;
  const { commitment, next_nonce: nonce } = await activePair();
  const body = { bets: stakes, commitment, nonce, rules_hash: table.rules_hash };
  save(pendingName, { key: randomToken(), body });
  await finishDeal();
});

if (playerId) {
  await activePair();
  await finishDeal();
} else {
  find("#enter").addEventListener("click", async () => {
    await request("/players", { body: { adult: true } });
    location.reload();
  });
}
