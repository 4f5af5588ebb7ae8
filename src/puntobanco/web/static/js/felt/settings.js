// The player's settings, kept on this device and shown in the settings dialog.

import { find, findAll } from "../lib/dom.js";
import { load, onChangeElsewhere, save } from "../lib/storage.js";
import { showShapeCue } from "../roads/marks.js";

/** @typedef {"normal" | "fast" | "instant"} Speed */
/** @typedef {{speed: Speed} & Record<"squeeze" | "sound" | "shortcuts" | "shapes", boolean>} Settings */

/** At the operator's regulated pace, nothing speeds a deal up or skips it. */
export const isRegulated = find("#room").dataset.pace === "regulated";

/** @type {Speed[]} */
export const SPEEDS = isRegulated ? ["normal"] : ["normal", "fast", "instant"];

/** @type {Settings} */
export const settings = {
  speed: "normal",
  squeeze: false,
  sound: false,
  shortcuts: true,
  shapes: false,
};

/** @type {HTMLInputElement[]} */
const inputs = findAll("#settings input");

/** @param {Partial<Settings>} changes */
export function changeSettings(changes) {
  save("settings", Object.assign(settings, changes));
  show();
}

export function bindSettings() {
  restore();
  onChangeElsewhere("settings", restore);
  for (const input of inputs) {
    input.addEventListener("change", () => {
      changeSettings({ [input.name]: input.type === "radio" ? input.value : input.checked });
    });
  }
  find("#sound").addEventListener("click", () => changeSettings({ sound: !settings.sound }));
}

function restore() {
  Object.assign(settings, load("settings"));
  if (!SPEEDS.includes(settings.speed)) settings.speed = "normal";
  show();
}

function show() {
  for (const input of inputs) {
    const value = settings[/** @type {keyof Settings} */ (input.name)];
    input.checked = input.type === "radio" ? input.value === value : Boolean(value);
  }
  find("#sound").ariaPressed = String(settings.sound);
  showShapeCue(Boolean(settings.shapes));
}
