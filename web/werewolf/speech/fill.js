// Puts the players into a template, as the grammar of each language wants them.
//
// `{target}` is a subject, `{@target}` an object, `{target's}` a possessive, and `{target!}` calls
// somebody by name. `{target is}` makes an English verb agree. `{target は}` is a Japanese topic,
// which is left out when it has just been named.

/** @import { State } from "../types.js" */
/** @import { Run, Voice, Worded } from "./types.js" */
import { h } from "../../shared/dom.js";
import { language } from "../../shared/messages.js";
import { seatName } from "../../shared/table/names.js";
import { character, isReader } from "../cast.js";
import { last, wasDead } from "../facts.js";
import { t } from "../messages/roles.js";
import * as en from "./en/index.js";
import * as ja from "./ja/index.js";

const SLOT = /\{(@?)(\w+)(!|'s| [^}]+)?\}/;

/** Subject, object and possessive. @type {Record<string, string[]>} */
const PRONOUNS = {
  I: ["I", "me", "my"],
  you: ["you", "you", "your"],
  he: ["he", "him", "his"],
  she: ["she", "her", "her"],
};

/** The forms for "I" and "you". Other verbs lose their last letter. @type {Record<string, string[]>} */
const IRREGULAR = {
  is: ["am", "are"],
  was: ["was", "were"],
  has: ["have", "have"],
  does: ["do", "do"],
  goes: ["go", "go"],
  worries: ["worry", "worry"],
};

export const phrases = { en, ja }[language];

/** It goes by seat, and so tells nothing of a role. @type {(state: State, seat: number) => Voice} */
export const voiceOf = (state, seat) => phrases[character(state, seat)?.temperament ?? "plain"];

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/**
 * One mention of a player. `named` are those mentioned so far, the latest last, and `sofar` is the
 * text before it.
 * @typedef {object} Mention
 * @property {State} state
 * @property {{ seat: number, day: number }} line
 * @property {number} seat
 * @property {number[]} named
 * @property {string} sofar
 * @property {boolean} isObject
 * @property {string} tail
 */

/** Somebody who plays alone is "you" while they are there to hear it. @type {(mention: Mention) => Run[]} */
function english({ state, line, seat, named, sofar, isObject, tail }) {
  const own = character(state, seat)?.pronoun;
  const isAlike = (/** @type {number} */ other) =>
    other !== seat && character(state, other)?.pronoun === own;
  const isClear = named.includes(seat) && !named.some(isAlike);
  const isYou = isReader(state, seat);
  const standsAlone = isObject && /(^|[.!?:…,] )$/.test(sofar);
  const other = isYou ? !wasDead(state, seat, line.day) && "you" : isClear && !standsAlone && own;
  const pronoun = seat === line.seat ? "I" : tail !== "!" && other;
  if (!pronoun) {
    const name = isYou ? t(tail === "!" ? "traveller" : "the_traveller") : seatName(state, seat);
    return [{ text: name, seat }, { text: tail === "!" ? "" : tail }];
  }
  const text = PRONOUNS[pronoun][tail === "'s" ? 2 : Number(isObject)];
  const person = ["I", "you"].indexOf(pronoun);
  const verb = tail.startsWith(" ") ? tail.slice(1) : "";
  const agreed = person < 0 ? verb : (IRREGULAR[verb]?.[person] ?? verb.slice(0, -1));
  return [pronoun === "you" ? { text, seat } : { text }, { text: verb && ` ${agreed}` }];
}

/** Japanese calls people by name, even to their face. @type {(mention: Mention) => Run[]} */
function japanese({ state, line, seat, named, tail }) {
  const particle = { text: tail === "!" ? "" : tail.trim() };
  if (seat === line.seat) return [{ text: character(state, seat)?.pronoun ?? "私" }, particle];
  if (particle.text && seat === last(named)) return [];
  const name = isReader(state, seat) ? t("traveller") : seatName(state, seat);
  const hasTitle = /(さん|ちゃん|くん|君|様|さま|先生|長)$/.test(name);
  const { honorific = "" } = voiceOf(state, line.seat);
  return [{ text: name, seat }, { text: hasTitle ? "" : honorific }, particle];
}

/**
 * @param {State} state
 * @param {Omit<Worded, "id" | "whisper">} line
 * @returns {Run[]}
 */
export function fill(state, line) {
  const { seat: speaker, reply_to, instead_of, rival, claimed } = line;
  const isEcho = ["agree", "disagree"].includes(line.sentence.type);
  const sentence = isEcho ? reply_to?.sentence : line.sentence;
  /** @type {Record<string, any>} */
  const facts = {
    me: speaker,
    target: speaker,
    other: rival ?? reply_to?.seat,
    old: instead_of ?? (reply_to && "target" in reply_to.sentence && reply_to.sentence.target),
    ...line.reason,
    ...(sentence && "target" in sentence && { target: sentence.target }),
    ...(claimed && { role: claimed }),
    ...(sentence && "role" in sentence && { role: sentence.role }),
  };
  /** @type {Run[]} */
  const runs = [];
  /** @type {number[]} */
  const named = [];
  const pieces = line.template.split(SLOT);
  let sofar = "";
  for (let at = 0; at < pieces.length; at += 4) {
    const [text, mark, slot, tail = ""] = pieces.slice(at, at + 4);
    sofar += text;
    runs.push({ text });
    if (!slot) break;
    const seat = facts[slot];
    const mention = { state, line, seat, named, sofar, isObject: mark === "@", tail };
    const filled = words(slot, facts, line.day) ?? { en: english, ja: japanese }[language](mention);
    const [first] = filled;
    const isTyped = first?.seat !== undefined && !isReader(state, first.seat);
    if (first && !isTyped && /(^|[.!?…] )$/.test(sofar)) first.text = capital(first.text);
    if (typeof seat === "number" && seat !== speaker) named.push(seat);
    sofar += plainly(filled);
    runs.push(...filled);
  }
  return runs;
}

/** What fills a slot that is not a player's. @type {(slot: string, facts: Record<string, any>, today: number) => Run[] | undefined} */
function words(slot, { role, day }, today) {
  if (slot === "role") return [{ text: t(/** @type {"the_seer"} */ (`the_${role}`)) }];
  if (slot !== "when") return undefined;
  return [
    { text: t(day === today ? "today" : day === today - 1 ? "yesterday" : "on_day", { day }) },
  ];
}

/** @param {Run[]} runs */
export const plainly = (runs) => runs.map((run) => run.text).join("");

/** Names stand out, and the viewer's most of all. @param {State} state @param {Run[]} runs */
export const richly = (state, runs) =>
  runs.map(({ text, seat }) =>
    seat === undefined ? text : h("bdi.mention", { "data-own": seat === state.you }, text),
  );
