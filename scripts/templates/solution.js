// This is the Rust below, compiled to WebAssembly. Tested on Node, not on the site.
//
// SOURCE

function solution(PARAMETERS) {
  return callRust([...arguments]);
}

/** @type {(values: unknown[]) => unknown} */
function callRust(values) {
  const answer = runRust(values.map(toExactJson).join('\n'));
  let value;
  try {
    value = JSON.parse(answer);
  } catch (notJson) {
    return answer;
  }
  if (!hasLarge(value)) return value;
  return withBigInts(value, JSON.parse(quoteNumbers(answer)));
}

/** JSON.stringify rounds a large number, and refuses a BigInt. @type {(value: any) => string} */
function toExactJson(value) {
  if (!hasLarge(value)) return JSON.stringify(value);
  if (typeof value !== 'object') return String(BigInt(value));
  if (Array.isArray(value)) return `[${value.map(toExactJson).join(',')}]`;
  const fields = Object.keys(value).map((key) => `${JSON.stringify(key)}:${toExactJson(value[key])}`);
  return `{${fields.join(',')}}`;
}

/** Whether it is or holds a BigInt, or a number from 2^53 on. @type {(value: any) => boolean} */
function hasLarge(value) {
  if (typeof value === 'number') return Math.abs(value) > Number.MAX_SAFE_INTEGER;
  if (!value || typeof value !== 'object') return typeof value === 'bigint';
  return (Array.isArray(value) ? value : Object.values(value)).some(hasLarge);
}

/** @type {(json: string) => string} */
function quoteNumbers(json) {
  const stringOrNumber = /"(?:\\.|[^"\\])*"|[-\d][-+.\deE]*/g;
  return json.replace(stringOrNumber, (token) => (token[0] === '"' ? token : `"${token}"`));
}

/** `written` is `value` with its numbers as text. @type {(value: any, written: any) => any} */
function withBigInts(value, written) {
  if (typeof value === 'number') {
    const isChanged = hasLarge(value) && /^-?\d+$/.test(written) && String(value) !== written;
    return isChanged ? BigInt(written) : value;
  }
  if (value && typeof value === 'object') {
    for (const key of Object.keys(value)) value[key] = withBigInts(value[key], written[key]);
  }
  return value;
}

/** Gives the solution its input, and returns what it would print. @type {(input: string) => string} */
function runRust(input) {
  runRust.module = runRust.module || new WebAssembly.Module(rustBytes());
  try {
    return runModule(runRust.module, input);
  } catch (error) {
    if (!isStackOverflow(error)) throw error;
    // Only now, as the site may not allow a worker.
    const waitForAnswer = startWorker(runRust.module, input);
    if (!waitForAnswer) throw error;
    return waitForAnswer();
  }
}

/** @type {(error: Error) => boolean} */
function isStackOverflow(error) {
  return error.name === 'RangeError' && error.message.includes('call stack');
}

/**
 * Starts `runModule` with a large stack. Returns null if no worker can run here.
 * @type {(module: WebAssembly.Module, input: string) => (() => string) | null}
 */
function startWorker(module, input) {
  try {
    const { MessageChannel, Worker, receiveMessageOnPort } = require('worker_threads');
    const { port1: receiver, port2: sender } = new MessageChannel();
    const [started, done] = [newFlag(), newFlag()];
    const functions = [workerMain, raiseFlag, runModule, isStackOverflow, rustBuffer];
    const worker = new Worker(`${functions.join('\n')}\nworkerMain();`, {
      eval: true,
      execArgv: [],
      resourceLimits: { stackSizeMb: 256 },
      transferList: [sender],
      workerData: { module, input, sender, started, done },
    });
    // A worker's error arrives only after our wait, and would then end the caller's process.
    worker.on('error', () => {});
    worker.unref();
    const startLimitMs = 5000;
    if (Atomics.wait(started, 0, 0, startLimitMs) === 'timed-out') {
      worker.terminate();
      return null;
    }
    return () => {
      Atomics.wait(done, 0, 0);
      const { answer, error } = receiveMessageOnPort(receiver).message;
      if (error) throw error;
      return answer;
    };
  } catch (noWorker) {
    return null;
  }
}

/** @returns {void} */
function workerMain() {
  const { module, input, sender, started, done } = require('worker_threads').workerData;
  raiseFlag(started);
  try {
    sender.postMessage({ answer: runModule(module, input) });
  } catch (error) {
    sender.postMessage({ error });
  } finally {
    raiseFlag(done);
  }
}

/** A flag that one thread can wait for and another can raise. @returns {Int32Array} */
function newFlag() {
  return new Int32Array(new SharedArrayBuffer(4));
}

/** @type {(flag: Int32Array) => void} */
function raiseFlag(flag) {
  Atomics.store(flag, 0, 1);
  Atomics.notify(flag, 0);
}

/** @type {(module: WebAssembly.Module, input: string) => string} */
function runModule(module, input) {
  // A new instance, so that no `static` outlives a call.
  const rust = new WebAssembly.Instance(module).exports;
  rust.grow_heap();
  rustBuffer(rust, Buffer.byteLength(input)).write(input);
  const reply = () => rustBuffer(rust, rust.buffer_length()).toString();
  let isAnswer;
  try {
    isAnswer = rust.buffer_solve();
  } catch (trap) {
    if (isStackOverflow(trap) || rust.buffer_length() === 0) throw trap;
    throw new Error(reply());
  }
  if (!isAnswer) throw new Error(reply());
  return reply();
}

/** @type {(rust: WebAssembly.Exports, length: number) => Buffer} */
function rustBuffer(rust, length) {
  const address = rust.buffer_resize(length) >>> 0;
  return Buffer.from(rust.memory.buffer, address, length);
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
