// @ts-check
// Reads a list of people as it is pasted from a spreadsheet or a chat. The organiser checks the result.

const UNSEEN = /[\u200b\u200e\u200f\u2060\ufeff\u202a-\u202e\u2066-\u2069]/g;
const CHAT_STAMP = /^(\[[^\]]*\p{Nd}[^\]]*\]|\p{Nd}[\p{Nd}/.]+,? \p{Nd}+:\p{Nd}+[^-]{0,6} -)[^:]*:/u;
const NUMBERING = /^(\(?\p{Nd}+(\s*[.):\u0964-]+|\ufe0f?\u20e3|\s)|[-*\u2022\u00b7\u2013\u2014](?!.*\*$))\s*/u;
/** A telephone number, an age or an address, after a name. */
const DETAILS = /\s*([,;|(:]\s*\p{Nd}|([,;|(:]|\s[-\u2013\u2014]?)\s*(\+?\p{Nd}{2}|\S+@\S+\.)).*$/u;
const NAME_HEADING = /\b(sur)?names?\b|(^|\s)(नाम|थर|नामावली)(\s|$)/i;
const PART_OF_A_NAME = /^((first|given|middle|last|family) name|surname|name|नाम|थर)$/i;
const OTHER_HEADING = /^(s\.? ?n\.?|no\.?|phone|mobile|e-?mail|address|फोन|ठेगाना)$/i;
const TITLE = /^(members|players|सदस्यहरू|खेलाडीहरू)(\s|$)|:$/i;

const MOST_HEADING_ROWS = 3;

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
  const isNumbered = rows.map(([first]) => NUMBERING.test(`${first} `));
  const isANumberedList = isNumbered.filter(Boolean).length > rows.length / 2;
  const isAHeading = (/** @type {string[]} */ cells, /** @type {number} */ row) =>
    !isNumbered[row] && cells.some((cell) => NAME_HEADING.test(cell) || OTHER_HEADING.test(cell));
  // A title may stand above the columns' headings.
  const heading = rows.slice(0, MOST_HEADING_ROWS).map(isAHeading).lastIndexOf(true);
  const columns = nameColumns(rows[heading] ?? []);
  return rows
    .map((cells, row) => {
      const named = row > heading ? columns.map((column) => cells[column] ?? "").join(" ") : "";
      const words = cells.filter(hasALetter);
      const text = hasALetter(named) ? named : (words.find((cell) => !/\p{Nd}/u.test(cell)) ?? words[0] ?? "");
      const name = tidied(tidied(text).replace(NUMBERING, "").replace(DETAILS, "")).replace(/[,;]$/, "");
      return { name, isPerson: row > heading && !TITLE.test(name) && (isNumbered[row] || !isANumberedList) };
    })
    .filter(({ name }) => hasALetter(name));
}

/** @param {string[]} headings */
function nameColumns(headings) {
  const matching = (/** @type {RegExp} */ pattern) =>
    headings.flatMap((title, column) => (pattern.test(title) ? column : []));
  if (headings.length < 2) return [];
  return matching(PART_OF_A_NAME).length ? matching(PART_OF_A_NAME) : matching(NAME_HEADING).slice(0, 1);
}
