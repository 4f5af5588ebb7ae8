// SHA-256 (FIPS 180-4) and HMAC (RFC 2104). `crypto.subtle` has both, but it is missing on plain
// HTTP away from localhost, and waiting on it for every block of a shuffle is slow.

const BLOCK_BYTES = 64;
const DIGEST_WORDS = 8;

const PRIMES = Array.from({ length: 310 }, (_, index) => index + 2).filter((number, _, all) =>
  all.every((factor) => factor >= number || number % factor),
);
/** @param {number} root */
const fractionBits = (root) => (root % 1) * 2 ** 32;
const INITIAL = Int32Array.from(PRIMES.slice(0, 8), (prime) => fractionBits(Math.sqrt(prime)));
const ROUNDS = Int32Array.from(PRIMES, (prime) => fractionBits(Math.cbrt(prime)));

const schedule = new Int32Array(64);
const encoder = new TextEncoder();

/** @param {string} text */
export const utf8 = (text) => encoder.encode(text);

/** @param {number} word */
export const wordHex = (word) => (word >>> 0).toString(16).padStart(8, "0");

/**
 * @param {string} text
 * @returns {string} The hash of its UTF-8, in hex.
 */
export function sha256(text) {
  return Array.from(finish(INITIAL.slice(), utf8(text), 0), wordHex).join("");
}

/**
 * @param {string} key
 * @returns {(message: Uint8Array) => Int32Array} Gives a message's HMAC as eight words.
 */
export function hmac(key) {
  const bytes = utf8(key);
  const keyWords = new Int32Array(16);
  if (bytes.length > BLOCK_BYTES) keyWords.set(finish(INITIAL.slice(), bytes, 0));
  else keyWords.set(load(bytes, 0).subarray(0, 16));

  const [keyedInner, keyedOuter] = [0x36363636, 0x5c5c5c5c].map((pad) => {
    schedule.set(keyWords.map((word) => word ^ pad));
    return compress(INITIAL.slice());
  });
  const inner = new Int32Array(DIGEST_WORDS);
  return (message) => {
    inner.set(keyedInner);
    schedule.set(finish(inner, message, BLOCK_BYTES));
    schedule.fill(0, DIGEST_WORDS, 16);
    schedule[DIGEST_WORDS] = 1 << 31;
    schedule[15] = (BLOCK_BYTES + DIGEST_WORDS * 4) * 8;
    return compress(keyedOuter.slice());
  };
}

/**
 * Hash the rest of a message, with its padding, into `state`.
 * @param {Int32Array} state
 * @param {Uint8Array} bytes
 * @param {number} before How many bytes the state already holds.
 */
function finish(state, bytes, before) {
  let start = 0;
  for (; start + BLOCK_BYTES <= bytes.length; start += BLOCK_BYTES) {
    load(bytes, start);
    compress(state);
  }
  const rest = bytes.length - start;
  load(bytes, start)[rest >> 2] |= 0x80 << (24 - 8 * (rest & 3));
  if (rest >= BLOCK_BYTES - 8) {
    compress(state);
    schedule.fill(0, 0, 16);
  }
  const bits = (before + bytes.length) * 8;
  schedule[14] = bits / 2 ** 32;
  schedule[15] = bits;
  return compress(state);
}

/**
 * Put a block in the schedule, with zeros past the end of the bytes.
 * @param {Uint8Array} bytes
 * @param {number} start
 */
function load(bytes, start) {
  schedule.fill(0, 0, 16);
  const count = Math.min(BLOCK_BYTES, bytes.length - start);
  for (let at = 0; at < count; at++) schedule[at >> 2] |= bytes[start + at] << (24 - 8 * (at & 3));
  return schedule;
}

/**
 * @param {number} word
 * @param {number} bits
 */
const rotate = (word, bits) => (word >>> bits) | (word << (32 - bits));

/**
 * Mix the block that is in the schedule into `state`.
 * @param {Int32Array} state
 */
function compress(state) {
  for (let round = 16; round < 64; round++) {
    const early = schedule[round - 15];
    const late = schedule[round - 2];
    schedule[round] =
      schedule[round - 16] +
      (rotate(early, 7) ^ rotate(early, 18) ^ (early >>> 3)) +
      schedule[round - 7] +
      (rotate(late, 17) ^ rotate(late, 19) ^ (late >>> 10));
  }
  let a = state[0];
  let b = state[1];
  let c = state[2];
  let d = state[3];
  let e = state[4];
  let f = state[5];
  let g = state[6];
  let h = state[7];
  for (let round = 0; round < 64; round++) {
    const choice = (rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)) + ((e & f) ^ (~e & g));
    const majority = (rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22)) + ((a & b) ^ (c & (a ^ b)));
    const mixed = (h + choice + ROUNDS[round] + schedule[round]) | 0;
    h = g;
    g = f;
    f = e;
    e = (d + mixed) | 0;
    d = c;
    c = b;
    b = a;
    a = (mixed + majority) | 0;
  }
  state[0] += a;
  state[1] += b;
  state[2] += c;
  state[3] += d;
  state[4] += e;
  state[5] += f;
  state[6] += g;
  state[7] += h;
  return state;
}
