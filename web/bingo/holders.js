// What the holder of a card is called, on the page and aloud.

/** @import { BingoWho } from "../api.js" */
import { hasHonorific, isolated } from "../shared/messages.js";
import { cardName } from "./names.js";
import { hall as t } from "./screen/messages/local.js";

const RIVALS = t("rivals").split(",");

/** Empty for a card without a name. @param {BingoWho} who */
export function nameOf({ name, simulated }) {
  if (!simulated) return isolated(name ?? "");
  const lap = Math.ceil(simulated / RIVALS.length);
  return RIVALS[(simulated - 1) % RIVALS.length] + (lap > 1 ? ` ${lap}` : "");
}

/** For the hall, where a bare number could be a ball or a rank. @param {number} card */
export const cardLabel = (card) => t("card_label", { card: String(card) });

/** @param {BingoWho} who */
export const shortName = (who) => nameOf(who) || cardLabel(who.card);

/** @param {BingoWho} who */
export const fullName = (who) => `${cardName(who.card)} ${nameOf(who)}`.trim();

/** As an MC would address them, by the name's reading when `isSpoken`. A card's number is only for those without one, since it sounds like a ball. @type {(who: BingoWho, isSpoken?: boolean) => string} */
export function address(who, isSpoken) {
  const name = (isSpoken && who.reading) || nameOf(who);
  return name ? t("address", { name }) : t("address_nameless", { card: String(who.card) });
}

/** What follows their name. @param {BingoWho} who */
export const honorific = (who) => (nameOf(who) && !hasHonorific(nameOf(who)) ? t("honorific") : "");

/** As the hall is shown a winner. @param {BingoWho} who */
export const honoured = (who) => shortName(who) + honorific(who);

/** A bare "7" or "B" is a table, and anything longer speaks for itself. @param {string | null} group */
export const groupName = (group) =>
  group && /^(\d{1,3}|[A-Z])$/.test(group.normalize("NFKC")) ? t("table", { group }) : group;
