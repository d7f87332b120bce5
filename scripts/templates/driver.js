// Runs the solution.js that is its argument on standard input, so that cases can check it.
const assert = require('assert');
const fs = require('fs');
const vm = require('vm');

/**
 * @param {string} text
 * @returns {unknown} the text's value as JSON, or undefined
 */
function parse(text) {
  try {
    return JSON.parse(text);
  } catch (notJson) {
    return undefined;
  }
}

// An empty context proves that the file needs nothing of Node.
const file = vm.createContext({});
vm.runInContext(fs.readFileSync(process.argv[2], 'utf8'), file);

const bytes = fs.readFileSync(0);
if (bytes[0] === 0xfe && bytes[1] === 0xff) bytes.swap16();
const input = bytes.toString(bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf16le' : 'utf8').trim();
const answer = file.runRust(input);

// A case that is JSON, as one value or as one a line, also goes through `solution` itself.
const values = parse(`[${input}]`) || parse(`[${input.split(/[\r\n]+/)}]`);
if (values) {
  const expected = parse(answer) === undefined ? answer : parse(answer);
  assert.strictEqual(JSON.stringify(file.solution(...values)), JSON.stringify(expected));
}
console.log(answer);
