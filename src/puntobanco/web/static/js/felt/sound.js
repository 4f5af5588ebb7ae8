// The table's sounds, synthesised: filtered noise for cards, clay clicks for chips, soft chimes.

import { settings } from "./settings.js";

/**
 * One layer of a sound, which swells for `attack` seconds and dies away by `length`.
 * @typedef {object} Layer
 * @property {"noise" | "tone"} source
 * @property {number} hertz The pitch of a tone, or the middle of a band of noise.
 * @property {number} [toHertz] Where that has glided to by the end.
 * @property {number} level
 * @property {number} length
 * @property {number} [attack]
 * @property {number} [delay]
 */

const SILENT = 0.0001;
const LEAD_SECONDS = 0.005;
const RESUME_PATIENCE_MS = 250;

/** @type {(delay: number, level: number, hertz: number) => Layer[]} */
const click = (delay, level, hertz) => [
  { source: "noise", hertz: hertz * 1.4, level, length: 0.035, delay },
  { source: "tone", hertz, level: level * 0.35, length: 0.05, delay },
  { source: "tone", hertz: hertz * 1.73, level: level * 0.18, length: 0.035, delay },
];

/** @type {(delay: number, hertz: number) => Layer[]} */
const chime = (delay, hertz) => [
  { source: "tone", hertz, level: 0.06, attack: 0.008, length: 0.9, delay },
  { source: "tone", hertz: hertz * 2, level: 0.012, attack: 0.005, length: 0.45, delay },
];

/** @satisfies {Record<string, Layer[]>} */
const SOUNDS = {
  chip: [...click(0, 0.16, 2350), ...click(0.045, 0.07, 2600)],
  slide: [{ source: "noise", hertz: 2600, toHertz: 1100, level: 0.17, attack: 0.06, length: 0.36 }],
  turn: [
    { source: "noise", hertz: 1500, toHertz: 3400, level: 0.08, attack: 0.035, length: 0.11 },
    { source: "noise", hertz: 1300, level: 0.3, length: 0.08, delay: 0.06 },
    { source: "tone", hertz: 190, toHertz: 120, level: 0.05, length: 0.09, delay: 0.06 },
  ],
  win: [...chime(0, 587.33), ...chime(0.12, 880)],
  settle: [...click(0, 0.08, 1700), ...click(0.07, 0.06, 1850), ...click(0.125, 0.04, 1750)],
  refuse: [0, 0.11].map((delay) => ({
    source: "tone",
    hertz: 330,
    toHertz: 270,
    level: 0.08,
    attack: 0.006,
    length: 0.14,
    delay,
  })),
};

/** @typedef {keyof typeof SOUNDS} SoundName */

/** @type {AudioContext | undefined} */
let context;
/** @type {AudioBuffer | undefined} */
let noise;

/**
 * Silent unless the player has turned sound on.
 * @param {SoundName} name
 */
export function playSound(name) {
  // Without a sound device the game goes on in silence.
  if (settings.sound) synthesise(name).catch(() => {});
}

/** @param {SoundName} name */
async function synthesise(name) {
  context ??= new AudioContext();
  noise ??= whiteNoise(context);
  if (context.state !== "running") {
    // A browser holds audio back until the page is touched. Sounds that waited are dropped.
    const asked = performance.now();
    await context.resume();
    if (performance.now() - asked > RESUME_PATIENCE_MS) return;
  }
  const start = context.currentTime + LEAD_SECONDS;
  for (const layer of SOUNDS[name]) schedule(context, noise, layer, start);
}

/** @param {BaseAudioContext} context */
function whiteNoise(context) {
  const buffer = context.createBuffer(1, context.sampleRate, context.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  return buffer;
}

/**
 * @param {BaseAudioContext} context
 * @param {AudioBuffer} noise
 * @param {Layer} layer
 * @param {number} soundStart
 */
function schedule(context, noise, layer, soundStart) {
  const { hertz, toHertz = hertz, level, length, attack = 0.001, delay = 0 } = layer;
  const start = soundStart + delay;
  const end = start + length;

  const filter = new BiquadFilterNode(context, { type: "bandpass", Q: 1.1 });
  const envelope = new GainNode(context, { gain: 0 });
  const source =
    layer.source === "tone"
      ? new OscillatorNode(context)
      : new AudioBufferSourceNode(context, { buffer: noise, loop: true });
  for (const node of [source, filter]) {
    if (!("frequency" in node)) continue;
    node.frequency.setValueAtTime(hertz, start).exponentialRampToValueAtTime(toHertz, end);
  }
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(level, start + attack)
    .exponentialRampToValueAtTime(SILENT, end);

  source.connect(filter).connect(envelope).connect(context.destination);
  source.onended = () => envelope.disconnect();
  // Each play takes another stretch of the noise, so that no two cards sound quite alike.
  if (source instanceof AudioBufferSourceNode) source.start(start, Math.random() * noise.duration);
  else source.start(start);
  source.stop(end);
}
