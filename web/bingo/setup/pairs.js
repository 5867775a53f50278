// Lists as people type them, or paste them from a sheet.

/** @import { BingoPair } from "../../api.js" */

/** The first that a line has is the one that parts it, since a clue may have the others in it. */
const SEPARATORS = [/\t/, /[=＝→]/, /[;；]/, /[,，、]/, /[:：]/];
const HEADINGS = [/^(clues?|questions?|問題|ヒント)$/i, /^(answers?|答え?|こたえ|解答)$/i];

/** One word a line; words on one line may be parted by tabs or commas. @param {string} typed */
export function wordsIn(typed) {
  const lines = typed.split(/[\r\n\t]+/).filter((line) => line.trim());
  return lines.length === 1 ? lines[0].split(/[,、，;]/) : lines;
}

/** A sheet quotes a cell that has a separator in it. @param {string} cell */
const unquoted = (cell) =>
  cell.trim().replace(/^"(.*)"$/, (_, inner) => inner.replaceAll('""', '"'));

/** A line's cells, and the separator that parts them. @param {string} line */
function rowIn(line, separators = SEPARATORS) {
  const bare = line.replace(/"[^"]*"/g, (quoted) => "_".repeat(quoted.length));
  const separator = separators.find((it) => it.test(bare.trim())) ?? SEPARATORS[0];
  let end = -1;
  const cells = bare.split(separator).map(({ length }) => {
    end += 1 + length;
    return line.slice(end - length, end);
  });
  return { line, separator, cells };
}

/**
 * The answer is the last cell, and all before it is the clue. A line with one cell, or with three
 * of a sheet's columns, is left as half a pair for the server to name.
 * @type {(row: ReturnType<typeof rowIn>) => BingoPair}
 */
function pairIn({ line, separator, cells }) {
  const filled = cells.filter((cell) => cell.trim());
  if (filled.length === 2) return { clue: unquoted(filled[0]), answer: unquoted(filled[1]) };
  if (filled.length < 2 || separator === SEPARATORS[0])
    return { clue: filled.join(" ").trim(), answer: "" };
  const answer = filled[filled.length - 1];
  return { clue: line.slice(0, line.lastIndexOf(answer) - 1).trim(), answer: unquoted(answer) };
}

/** One pair a line. Below a sheet's header, that says what parts the columns, and which of them count. @param {string} typed */
export function pairsIn(typed) {
  const rows = typed.split(/[\r\n]+/).map((line) => rowIn(line));
  /** @param {(typeof rows)[0]} row */
  const columnsOf = ({ cells }) =>
    HEADINGS.map((heading) => cells.findIndex((cell) => heading.test(unquoted(cell))));
  const header = rows.findIndex((row) => !columnsOf(row).includes(-1));
  const head = rows[header];
  const pairs = rows.slice(header + 1).map((row) => {
    const cells = head && rowIn(row.line, [head.separator]).cells;
    if (!head || cells.length !== head.cells.length) return pairIn(row);
    const [clue, answer] = columnsOf(head).map((column) => unquoted(cells[column]));
    return { clue, answer };
  });
  return pairs.filter(({ clue, answer }) => clue || answer);
}

/** The text that reads as these pairs. @param {BingoPair[]} pairs */
export const pairsText = (pairs) =>
  pairs
    .filter(({ clue, answer }) => clue || answer)
    .map(({ clue, answer }) => `${clue}${SEPARATORS[1].test(answer) ? "\t" : " = "}${answer}`)
    .join("\n");
