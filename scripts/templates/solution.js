// This is the Rust below, compiled to WebAssembly. Tested on Node, not on the site.
//
// SOURCE

function solution(PARAMETERS) {
  return callRust([...arguments]);
}

/** @type {(values: unknown[]) => unknown} */
function callRust(values) {
  const answer = runRust(values.map((value) => JSON.stringify(value, exactValue)).join('\n'));
  let value;
  try {
    value = JSON.parse(answer);
  } catch (notJson) {
    return answer;
  }
  const withoutStrings = answer.replace(/\\./g, '').replace(/"[^"]*"/g, '');
  for (const number of withoutStrings.match(/[-+.\deE]{16,}/g) || []) {
    if (/^-?\d+$/.test(number) && !Number.isSafeInteger(Number(number))) throw tooLarge(number);
  }
  return value;
}

/** @type {(key: string, value: unknown) => unknown} */
function exactValue(key, value) {
  // From 1e21 on, a number is written as a float.
  const looksLikeInteger = Number.isInteger(value) && Math.abs(value) < 1e21;
  if (looksLikeInteger && !Number.isSafeInteger(value)) throw tooLarge(value);
  return value;
}

/** @type {(integer: unknown) => Error} */
function tooLarge(integer) {
  return new RangeError(`JavaScript cannot hold ${integer}; if it is a string, answer with Json(..)`);
}

/** Gives the solution its input, and returns what it would print. @type {(input: string) => string} */
function runRust(input) {
  runRust.module = runRust.module || new WebAssembly.Module(rustBytes());
  const rust = runRust.idle || new WebAssembly.Instance(runRust.module).exports;
  // If the Rust panics, its memory is in doubt, and the next call starts afresh.
  runRust.idle = null;
  writeToRust(rust, input);
  let isAnswer;
  try {
    isAnswer = rust.buffer_solve();
  } catch (trap) {
    throw rust.buffer_length() > 0 ? new Error(readFromRust(rust)) : trap;
  }
  runRust.idle = rust;
  if (!isAnswer) throw new Error(readFromRust(rust));
  return readFromRust(rust);
}

/** @type {(rust: WebAssembly.Exports, length: number) => Uint8Array} */
function rustBuffer(rust, length) {
  const address = rust.buffer_resize(length) >>> 0;
  return new Uint8Array(rust.memory.buffer, address, length);
}

/** @type {(rust: WebAssembly.Exports, text: string) => void} */
function writeToRust(rust, text) {
  // `escape` and `unescape` give us UTF-8 where there is no Buffer or TextEncoder.
  const bytes = unescape(encodeURIComponent(text));
  const buffer = rustBuffer(rust, bytes.length);
  for (let at = 0; at < bytes.length; at++) buffer[at] = bytes.charCodeAt(at);
}

/** @type {(rust: WebAssembly.Exports) => string} */
function readFromRust(rust) {
  const buffer = rustBuffer(rust, rust.buffer_length());
  const bytes = Array.from(buffer, (byte) => String.fromCharCode(byte)).join('');
  return decodeURIComponent(escape(bytes));
}

/** Undoes LZW: code 256 + n is the nth phrase and the byte after it. @returns {Uint8Array} */
function rustBytes() {
  const bytes = [];
  const starts = [];
  for (const code of rustCodes()) {
    starts.push(bytes.length);
    if (code < 256) {
      bytes.push(code);
    } else {
      for (let at = starts[code - 256]; at <= starts[code - 255]; at++) bytes.push(bytes[at]);
    }
  }
  return Uint8Array.from(bytes);
}

/** Undoes base64. The nth code has as many bits as 256 + n. @returns {number[]} */
function rustCodes() {
  const digits = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
  const codes = [];
  let bits = 0;
  let bitCount = 0;
  for (const digit of rustPacked().replace(/\s/g, '')) {
    bits = (bits << 6) | digits.indexOf(digit);
    bitCount += 6;
    const width = 32 - Math.clz32(256 + codes.length);
    if (bitCount >= width) {
      bitCount -= width;
      codes.push((bits >> bitCount) & ((1 << width) - 1));
    }
  }
  return codes;
}

/** @returns {string} */
function rustPacked() {
  return `
PACKED_MODULE`;
}
