/**
 * SHA-256 (FIPS 180-4) and its HMAC (RFC 2104).
 * The browser's own are missing on plain HTTP, which is how a phone on the same network comes in.
 */

const BLOCK_BYTES = 64;

/** @param {number} count */
function firstPrimes(count) {
  /** @type {number[]} */
  const primes = [];
  for (let number = 2; primes.length < count; number++)
    if (primes.every((prime) => number % prime)) primes.push(number);
  return primes;
}

/**
 * The first 32 bits after the point of a root, in integers because `Math.cbrt` need not be exact.
 * @param {number} number
 * @param {bigint} degree
 */
function bitsOfRoot(number, degree) {
  const scaled = BigInt(number) << (32n * degree);
  let root = 0n;
  for (let bit = 1n << 36n; bit; bit >>= 1n) if ((root | bit) ** degree <= scaled) root |= bit;
  return Number(BigInt.asUintN(32, root));
}

const FIRST_STATE = firstPrimes(8).map((prime) => bitsOfRoot(prime, 2n));
const ROUND_CONSTANTS = firstPrimes(64).map((prime) => bitsOfRoot(prime, 3n));

/** @type {(word: number, bits: number) => number} */
const rotate = (word, bits) => (word >>> bits) | (word << (32 - bits));

/** @param {Uint8Array} message */
function padded(message) {
  const bytes = new Uint8Array(Math.ceil((message.length + 9) / BLOCK_BYTES) * BLOCK_BYTES);
  bytes.set(message);
  bytes[message.length] = 0x80;
  const view = new DataView(bytes.buffer);
  view.setBigUint64(bytes.length - 8, BigInt(message.length) * 8n);
  return view;
}

/**
 * @param {DataView} blocks
 * @param {number} start
 */
function schedule(blocks, start) {
  const words = new Uint32Array(ROUND_CONSTANTS.length);
  for (let round = 0; round < 16; round++) words[round] = blocks.getUint32(start + 4 * round);
  for (let round = 16; round < words.length; round++) {
    const [far, near] = [words[round - 15], words[round - 2]];
    words[round] =
      words[round - 16] +
      (rotate(far, 7) ^ rotate(far, 18) ^ (far >>> 3)) +
      words[round - 7] +
      (rotate(near, 17) ^ rotate(near, 19) ^ (near >>> 10));
  }
  return words;
}

/**
 * @param {number[]} state
 * @param {Uint32Array} words
 */
function compress(state, words) {
  let [a, b, c, d, e, f, g, h] = state;
  words.forEach((word, round) => {
    const chosen = (rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)) + ((e & f) ^ (~e & g));
    const majority = (rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
    const sum = h + chosen + ROUND_CONSTANTS[round] + word;
    [a, b, c, d, e, f, g, h] = [(sum + majority) | 0, a, b, c, (d + sum) | 0, e, f, g];
  });
  return [a, b, c, d, e, f, g, h].map((word, index) => (word + state[index]) | 0);
}

/** @param {Uint8Array} message */
export function sha256(message) {
  const blocks = padded(message);
  let state = FIRST_STATE;
  for (let start = 0; start < blocks.byteLength; start += BLOCK_BYTES)
    state = compress(state, schedule(blocks, start));
  return Uint8Array.from(state.flatMap((word) => [word >>> 24, word >>> 16, word >>> 8, word]));
}

/**
 * @param {Uint8Array} key
 * @param {Uint8Array} message
 */
export function hmacSha256(key, message) {
  const block = new Uint8Array(BLOCK_BYTES);
  block.set(key.length > BLOCK_BYTES ? sha256(key) : key);
  /** @type {(pad: number, bytes: Uint8Array) => Uint8Array} */
  const keyed = (pad, bytes) => sha256(Uint8Array.from([...block.map((byte) => byte ^ pad), ...bytes]));
  return keyed(0x5c, keyed(0x36, message));
}
