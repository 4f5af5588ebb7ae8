import { settings } from "./settings.js";
import { createSound } from "./sound.js";

/** The table's one source of sound, silent unless the player has turned it on. */
export const sound = createSound(() => settings.sound);
