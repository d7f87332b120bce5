// node call.cjs FILE ARGUMENT [REFERENCE]
// Calls FILE's `solution` once, and prints the milliseconds of the call and the peak in MB. Then it
// compares the answer with that of REFERENCE, which is the text of a function.
const { deepStrictEqual } = require('assert');
const { readFileSync } = require('fs');
const { performance } = require('perf_hooks');

let seed = 1;

/** @type {(count: number) => number} */
function below(count) {
  seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
  return Math.floor((seed / 2 ** 32) * count);
}

/** @type {<T>(count: number, make: () => T) => T[]} */
function repeat(count, make) {
  const items = [];
  while (items.length < count) items.push(make());
  return items;
}

/** @type {() => string} */
const word = () => `name${below(1e9)} 무지`;
const makers = {
  numbers: () => repeat(1e6, () => below(1e9)),
  grid: () => repeat(1000, () => repeat(1000, () => below(2))),
  words: () => repeat(1e5, word),
  manyWords: () => repeat(1e6, word),
};

const [file, argumentName, reference] = process.argv.slice(2);
const solution = Function(`${readFileSync(file, 'utf8')}\nreturn solution;`)();
const argument = makers[argumentName]();
const before = performance.now();
const returned = solution(argument);
const milliseconds = performance.now() - before;
console.log(`${milliseconds} ${process.resourceUsage().maxRSS / 1024}`);
if (reference) deepStrictEqual(returned, Function(`return ${reference};`)()(argument));
