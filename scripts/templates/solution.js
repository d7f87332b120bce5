// This is the crate's Rust, compiled to WebAssembly. To change it, edit the crate and run that
// command again. Tested on Node, not on the site.

function solution(PARAMETERS) {
  const answer = runRust([PARAMETERS].map((value) => JSON.stringify(value)).join('\n'));
  try {
    return JSON.parse(answer);
  } catch (notJson) {
    return answer;
  }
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
  const isAnswer = rust.buffer_solve();
  const reply = Array.from(buffer(rust.buffer_length()), (byte) => String.fromCharCode(byte));
  runRust.idle = rust;
  const output = decodeURIComponent(escape(reply.join('')));
  if (!isAnswer) throw new Error(output);
  return output;
}

/** @returns {Uint8Array} */
function rustBytes() {
  const digits = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
  const bytes = [];
  let bits = 0;
  let count = 0;
  for (const digit of rustBase64().replace(/\s/g, '')) {
    bits = (bits << 6) | digits.indexOf(digit);
    count += 6;
    if (count >= 8) bytes.push((bits >> (count -= 8)) & 255);
  }
  return Uint8Array.from(bytes);
}

/** @returns {string} */
function rustBase64() {
  return `
MODULE_IN_BASE64`;
}
