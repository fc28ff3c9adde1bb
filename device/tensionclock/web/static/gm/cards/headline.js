// Telling an entry's own headline from the opening words that the box gives one with none.

import { OPENING } from "../../lib/constants.js";

// As opening_words in rules/words.py.
function openingWords(text) {
  const letters = [...text.trim().replace(/\s+/g, " ")];
  const line = letters.slice(0, OPENING).join("");
  return letters.length <= OPENING ? line : `${line.replace(/ [^ ]*$/, "").replace(/[,;:.]+$/, "")}…`;
}

/** Empty if the headline only repeats how the text begins. */
export const ownHeadline = ({ headline, text }) => (headline === openingWords(text) ? "" : headline);
