// The other end of node.py: a call comes on each line of input, and its answer leaves on a line.

import { createInterface } from "node:readline";

console.log = console.error; // or it would be taken for an answer

for await (const line of createInterface({ input: process.stdin })) {
  const [source, argument] = JSON.parse(line);
  let answer;
  try {
    answer = { result: await new Function(`return (${source})`)()(argument) };
  } catch (error) {
    answer = { error: error?.stack ?? String(error) };
  }
  process.stdout.write(`${JSON.stringify(answer)}\n`);
}
