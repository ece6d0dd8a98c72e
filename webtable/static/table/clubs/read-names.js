// @ts-check
// Reads a list of people as it is pasted from a spreadsheet or a chat. The organiser checks the result.

const UNSEEN = /[\u200b\u200e\u200f\u2060\ufeff\u202a-\u202e\u2066-\u2069]/g;
const CHAT_STAMP = /^\[[^\]]*\p{Nd}[^\]]*\][^:]*:/u;
const NUMBERING = /^(\(?\p{Nd}+(\s*[.):\u0964-]+|\ufe0f?\u20e3|\s)|[-*\u2022\u00b7\u2013\u2014](?!.*\*$))\s*/u;
/** A telephone number, an age or an address, after a name. */
const DETAILS = /\s*([,;|(:]|\s[-\u2013\u2014]?)\s*(\+?\p{Nd}{2}|\S+@\S+\.).*$/u;
const NAME_HEADING =
  /^((full|member'?s?|player'?s?|given|first|पूरा|सदस्यको) )?(names?|नाम|नामावली)$|^(members?|players?)$/i;
const SURNAME_HEADING = /^(surname|last name|family name|थर)$/i;

const hasALetter = (/** @type {string} */ text) => /\p{L}/u.test(text);

const tidied = (/** @type {string} */ cell) =>
  cell
    .trim()
    .replace(/^"(.*)"$/s, (_, quoted) => quoted.replace(/""/g, '"'))
    .replace(/^[*_](.*)[*_]$/, "$1")
    .replace(/\s+/g, " ")
    .trim();

/**
 * A separator inside quotes belongs to its cell.
 * @param {string} line
 * @param {string} separator
 */
const cellsOf = (line, separator) => line.split(new RegExp(`[${separator}](?=(?:[^"]*"[^"]*")*[^"]*$)`)).map(tidied);

/**
 * A comma may be part of a name, as in "Rai, Asha", so it separates columns only if a heading or a numbering shows that.
 * @param {string[]} lines
 */
function separatorIn(lines) {
  const separates = (/** @type {string} */ mark) =>
    lines.some((line) => {
      const cells = cellsOf(line, mark);
      return cells.length > 1 && (/^\p{Nd}+$/u.test(cells[0]) || cells.some((cell) => NAME_HEADING.test(cell)));
    });
  return lines.some((line) => line.includes("\t")) ? "\t" : ([",", ";", "|"].find(separates) ?? "\t");
}

/**
 * @param {string} pasted
 * @returns {{ name: string, isPerson: boolean }[]} with the lines that look like headings, which may yet be people
 */
export function readNames(pasted) {
  let lines = pasted
    .normalize("NFC")
    .replace(UNSEEN, "")
    .split(/[\r\n\u2028\u2029]+/)
    .map((line) => line.replace(CHAT_STAMP, ""))
    .filter(hasALetter);
  if (lines.length === 1 && !lines[0].includes("\t") && lines[0].split(",").length > 2) lines = lines[0].split(",");
  const separator = separatorIn(lines);
  const rows = lines.map((line) => cellsOf(line, separator));
  const heading = rows.findIndex((cells) => cells.some((cell) => NAME_HEADING.test(cell)));
  const columns = [NAME_HEADING, SURNAME_HEADING].map((title) => rows[heading]?.findIndex((cell) => title.test(cell)));
  const isNumbered = rows.map(([first]) => NUMBERING.test(`${first} `));
  const isANumberedList = isNumbered.filter(Boolean).length > rows.length / 2;
  return rows
    .map((cells, row) => {
      const text =
        heading >= 0 && row >= heading
          ? columns.map((column) => cells[column] ?? "").join(" ")
          : cells.find(hasALetter);
      const name = tidied(
        tidied(text ?? "")
          .replace(NUMBERING, "")
          .replace(DETAILS, ""),
      ).replace(/[,;]$/, "");
      return { name, isPerson: row > heading && !name.endsWith(":") && (isNumbered[row] || !isANumberedList) };
    })
    .filter(({ name }) => hasALetter(name));
}
