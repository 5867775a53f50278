// Lists of clues as people type and paste them, and the lists that come ready.

import assert from "node:assert/strict";
import { test } from "node:test";
import { pairsIn, pairsText } from "../web/bingo/setup/pairs.js";
import { importIn } from "./languages.js";

const PAIRS = [
  { clue: "7 × 8", answer: "56" },
  { clue: "le chat", answer: "cat" },
];

test("pairs read the same whatever parts them, with or without a header and empty rows", () => {
  for (const typed of [
    "7 × 8 = 56\nle chat=cat",
    "7 × 8＝56\r\n\r\n　le chat → cat　\r\n",
    "CLUE\tAnswer\n\t\t\n\t7 × 8\t56\t\nle chat\tcat\t",
    "問題,答え\n7 × 8,56,,\n,,\nle chat、cat",
    "Week 3\n\nNo.\tAnswer\tQuestion\n1\t56\t7 × 8\nle chat = cat",
    "7 × 8\t\t56\nle chat,,cat",
    '"7 × 8";"56"\nle chat: cat',
  ]) {
    assert.deepEqual(pairsIn(typed), PAIRS, typed);
  }
});

test("a clue may have separators in it, and what is saved reads back the same", () => {
  const pairs = [
    { clue: "2x = 8, so x", answer: "4" },
    { clue: "Ready, steady", answer: "go, go" },
    { clue: "Einstein", answer: "E = mc²" },
  ];
  assert.deepEqual(pairsIn(pairsText(pairs)), pairs);
  assert.deepEqual(pairsIn('"Ready, steady","go, go"'), [pairs[1]]);
});

test("below a header, only the header's separator parts a line", () => {
  assert.deepEqual(pairsIn("Clue,Answer\n2 + 2 = ?,4\nTom &amp; who?,Jerry\nred\tround,apple"), [
    { clue: "2 + 2 = ?", answer: "4" },
    { clue: "Tom &amp; who?", answer: "Jerry" },
    { clue: "red\tround", answer: "apple" },
  ]);
});

test("what is not plainly a pair is kept as half of one, for the server to name", () => {
  assert.deepEqual(pairsIn("1\t7 × 8\t56"), [{ clue: "1 7 × 8 56", answer: "" }]);
  assert.deepEqual(pairsIn("Times tables"), [{ clue: "Times tables", answer: "" }]);
});

for (const language of ["en", "ja"]) {
  test(`every ready list in ${language} fills the largest card, with nothing twice`, async () => {
    const { wordSets, emojiSets, clueSets } = await importIn(
      language,
      `bingo/setup/messages/${language}.js`,
    );
    for (const [sets, separator] of [
      [wordSets, ","],
      [emojiSets, /^(\S+) /],
      [clueSets, "="],
    ]) {
      for (const [name, list] of Object.entries(sets.catalogue)) {
        const entries = list.split(",");
        const parts = entries.flatMap((entry) => entry.split(separator)).filter(Boolean);
        assert(entries.length >= 28, name);
        assert.equal(new Set(parts).size, parts.length, name);
      }
    }
  });
}
