/**
 * 128 random bits in hex. `crypto.randomUUID` is missing on plain HTTP away from localhost.
 * @returns {string}
 */
export function randomToken() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
