// Node loads this before Main.js. Given two paths, it calls `solution` on the JSON lines of the
// first, and writes what that returns to the second.
const fs = require('fs');
const { readFileSync } = fs;

/** On the judge, the platform is Linux, and both `/dev/stdin` and `dev/stdin` are the input. */
function imitateJudge() {
  // Node opens its streams at first use, and must do that while it knows the real platform.
  void process.stdout;
  void process.stderr;
  Object.defineProperty(process, 'platform', { value: 'linux' });
  /** @type {(path: string | number, options?: object | string) => Buffer | string} */
  fs.readFileSync = (path, options) => {
    const isStdin = /^\.?\/?dev\/stdin$/.test(path);
    return readFileSync(isStdin ? 0 : path, options);
  };
}

/** @type {() => (...values: unknown[]) => unknown} */
function loadSolution() {
  const source = readFileSync('Main.js', 'utf8').replace(/^#!/, '//');
  const body = `${source}\n;return solution;`;
  const names = ['require', 'module', 'exports'];
  const load = require('vm').compileFunction(body, names, { filename: 'Main.js' });
  return load(require, { exports: {} }, {});
}

/** JSON.stringify refuses a BigInt. @type {(value: unknown) => string} */
function toJson(value) {
  if (typeof value === 'bigint') return String(value);
  if (Array.isArray(value)) return `[${Array.from(value, toJson).join(',')}]`;
  return JSON.stringify(value) || 'null';
}

imitateJudge();
const [argumentsPath, resultPath] = process.argv.slice(2);
if (resultPath) {
  const lines = readFileSync(argumentsPath, 'utf8').trimEnd().split('\n');
  const returned = loadSolution()(...lines.map((line) => JSON.parse(line)));
  fs.writeFileSync(resultPath, toJson(returned));
  process.exit(0);
}
