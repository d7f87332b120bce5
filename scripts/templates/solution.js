// This is the Rust below, compiled to WebAssembly. Tested on Node, not on the site.
//
// SOURCE

function solution(PARAMETERS) {
  return callRust([PARAMETERS]);
}

/** @type {(values: unknown[]) => unknown} */
function callRust(values) {
  /** @type {(key: string, value: unknown) => unknown} */
  const exact = (key, value) => {
    if (Number.isInteger(value) && !Number.isSafeInteger(value) && Math.abs(value) < 1e21) refuse(value);
    return value;
  };
  /** @type {(integer: unknown) => never} */
  const refuse = (integer) => {
    throw new RangeError(`JavaScript cannot hold ${integer}; if it is a string, answer with Json(..)`);
  };
  const answer = runRust(values.map((value) => JSON.stringify(value, exact)).join('\n'));
  let value;
  try {
    value = JSON.parse(answer);
  } catch (notJson) {
    return answer;
  }
  const numbers = answer.replace(/\\./g, '').replace(/"[^"]*"/g, '').match(/[-+.\deE]{16,}/g) || [];
  numbers.filter((text) => /^-?\d+$/.test(text) && !Number.isSafeInteger(+text)).forEach(refuse);
  return value;
}

/**
 * Gives the solution its input, and returns what it would print.
 * @param {string} input
 * @returns {string}
 */
function runRust(input) {
  runRust.module = runRust.module || new WebAssembly.Module(rustBytes());
  const rust = runRust.idle || new WebAssembly.Instance(runRust.module).exports;
  // If the Rust panics, its memory is in doubt, and the next call starts afresh.
  runRust.idle = null;
  /** @type {(length: number) => Uint8Array} */
  const buffer = (length) => {
    const address = rust.buffer_resize(length) >>> 0;
    return new Uint8Array(rust.memory.buffer, address, length);
  };
  // `escape` and `unescape` give us UTF-8 where there is no Buffer or TextEncoder.
  const bytes = unescape(encodeURIComponent(input));
  const request = buffer(bytes.length);
  for (let at = 0; at < bytes.length; at++) request[at] = bytes.charCodeAt(at);
  /** @type {() => string} */
  const reply = () => {
    const reply = Array.from(buffer(rust.buffer_length()), (byte) => String.fromCharCode(byte));
    return decodeURIComponent(escape(reply.join('')));
  };
  let isAnswer;
  try {
    isAnswer = rust.buffer_solve();
  } catch (trap) {
    throw rust.buffer_length() ? new Error(reply()) : trap;
  }
  runRust.idle = rust;
  if (!isAnswer) throw new Error(reply());
  return reply();
}

/** Undoes base64 and LZW. @returns {Uint8Array} */
function rustBytes() {
  const digits = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
  const bytes = [];
  const starts = [];
  let bits = 0;
  let count = 0;
  for (const digit of rustPacked().replace(/\s/g, '')) {
    bits = (bits << 6) | digits.indexOf(digit);
    count += 6;
    const width = 32 - Math.clz32(256 + starts.length);
    if (count < width) continue;
    const code = (bits >> (count -= width)) & ((1 << width) - 1);
    starts.push(bytes.length);
    if (code < 256) bytes.push(code);
    else for (let at = starts[code - 256]; at <= starts[code - 255]; at++) bytes.push(bytes[at]);
  }
  return Uint8Array.from(bytes);
}

/** @returns {string} */
function rustPacked() {
  return `
PACKED_MODULE`;
}
