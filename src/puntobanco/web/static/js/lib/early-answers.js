// Answers that came with the page, or were asked for ahead of need. Each saves one round trip.

/** @type {Map<string, Promise<unknown>>} */
const waiting = new Map();

/** @param {Record<string, unknown>} answers Or their promises, each for the next GET of its path. */
export function keepEarlyAnswers(answers = {}) {
  for (const [path, answer] of Object.entries(answers)) {
    const promise = Promise.resolve(answer);
    promise.catch(() => {}); // a failure is for whoever takes it
    waiting.set(path, promise);
  }
}

/** @param {string} path */
export function takeEarlyAnswer(path) {
  const answer = waiting.get(path);
  waiting.delete(path);
  return answer;
}
