// Writes the code that goes back to the coach. src/homework/code.rs reads it.
/* exported writeCode */

const SYMBOLS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const SYMBOL_BITS = 5;

/**
 * @param {number} value
 * @param {number} count
 * @returns {string} Its lowest bits, as noughts and ones.
 */
function bits(value, count) {
  return value.toString(2).padStart(count, "0").slice(-count);
}

/**
 * In exponential-Golomb form, in which small numbers are short.
 * @param {number} value
 * @returns {string}
 */
function numberBits(value) {
  const digits = (value + 1).toString(2);
  return "0".repeat(digits.length - 1) + digits;
}

/**
 * @param {string} text Noughts and ones.
 * @returns {number[]}
 */
function symbolsOf(text) {
  const symbols = [];
  for (let at = 0; at < text.length; at += SYMBOL_BITS) {
    symbols.push(parseInt(text.slice(at, at + SYMBOL_BITS).padEnd(SYMBOL_BITS, "0"), 2));
  }
  return symbols;
}

/**
 * @param {number[]} bytes
 * @returns {number}
 */
function crc32(bytes) {
  let crc = ~0;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit += 1) {
      crc = crc & 1 ? (crc >>> 1) ^ 0xedb88320 : crc >>> 1;
    }
  }
  return ~crc >>> 0;
}

/**
 * @param {Step} step
 * @param {number} squareBits
 * @returns {string}
 */
function stepBits(step, squareBits) {
  if (step.kind !== "gesture") {
    return "01";
  } else if (step.isStored) {
    return "10";
  }
  return "11" + bits(step.from, squareBits) + bits(step.to, squareBits) + numberBits(step.promotion);
}

/**
 * @param {Data} data
 * @param {Progress} progress
 * @returns {string}
 */
function writeCode(data, progress) {
  let body = bits(data.fingerprint, 30) + bits(progress.started, 32) + bits(progress.chance, 20);
  const name = new TextEncoder().encode(progress.name.trim());
  body += numberBits(name.length);
  for (const byte of name) {
    body += bits(byte, 8);
  }

  const works = progress.exercises();
  const mostSquares = Math.max(...works.map((work) => work.pieces().length));
  const squareBits = (mostSquares - 1).toString(2).length;
  body += bits(squareBits, 4) + numberBits(works.length);
  let expected = 0;
  for (const work of works) {
    body += work.page.index === expected ? "1" : "0" + numberBits(work.page.index);
    expected = work.page.index + 1;
    body += numberBits(Math.round(work.seconds));
    const steps = work.steps.filter((step) => step.kind !== "go-on");
    for (const step of steps.slice(0, data.mostSteps)) {
      body += stepBits(step, squareBits);
    }
    body += "00";
  }

  const bodySymbols = symbolsOf(body);
  const checked = symbolsOf(bits(bodySymbols.length, 20)).concat(bodySymbols);
  const symbols = checked.concat(symbolsOf(bits(crc32(checked), 30)));
  return "FORK1-" + symbols.map((symbol) => SYMBOLS[symbol]).join("");
}
