// Paper cards: who gets one, how they are laid out, and the pages to print.

/** @import { BingoHall, GuestPage, View } from "../api.js" */
/** @import { Ask, ViewOf } from "../shared/types.js" */
/** @import { Page } from "./types.js" */
import { typedAddress } from "../shared/address.js";
import { randomHex } from "../shared/api.js";
import { form } from "../shared/dialog.js";
import { button, h, set } from "../shared/dom.js";
import { choice, integer, toggle } from "../shared/fields.js";
import { frame } from "../shared/messages/local.js";
import { qrCodes } from "../shared/qr.js";
import { reload } from "../shared/reload.js";
import { report } from "../shared/toast.js";
import { print as t } from "./host/messages/local.js";
import { legendOf } from "./legend.js";
import { isTicket } from "./names.js";
import { sheets } from "./parts/sheets.js";

/** Few enough that a slow laptop encodes as many QR codes before a request times out. */
const BATCH = 50;

export const styles = ["parts/ball.css", "parts/card.css", "print.css"];

/** @type {<Item>(page: (offset: number) => Promise<Item[]>) => Promise<Item[]>} */
async function everyPage(page) {
  const items = [];
  for (let isFull = true; isFull; ) {
    const more = await page(items.length);
    items.push(...more);
    isFull = more.length === BATCH;
  }
  return items;
}

/** The cards by table, each with its guest's code. @param {Ask} ask @param {string} only */
async function loadCards(ask, only) {
  /** @type {Page<"setup">} */
  const { options } = await ask("/queries", { type: "setup" });
  const rows = await everyPage(async (offset) => {
    /** @type {Page<"cards">} */
    const page = await ask("/queries", {
      type: "cards",
      only,
      order: "group",
      offset,
      limit: BATCH,
    });
    return page.cards;
  });
  const guests = await everyPage(async (offset) => {
    /** @type {GuestPage} */
    const page = await ask(`/guests?offset=${offset}&limit=${BATCH}`);
    return page.guests;
  });
  const codes = new Map(guests.map((guest) => [guest.id, guest.code]));
  const cards = rows.flatMap((row) => (row.guest ? { row, code: codes.get(row.guest) } : []));
  return { options, cards };
}

/** @type {(join: string, codes: string[]) => Promise<Map<string, SVGElement>>} */
async function qrCodesFor(join, codes) {
  const pictures = await everyPage(async (offset) => {
    const links = codes.slice(offset, offset + BATCH).map((code) => `${join}#code=${code}`);
    return links.length > 0 ? qrCodes(links) : [];
  });
  return new Map(codes.map((code, index) => [code, pictures[index]]));
}

/** @param {HTMLElement} root @param {ViewOf<BingoHall>} first @param {Ask} ask */
export function mount(root, first, ask) {
  const isLetter = /-(US|CA|MX|PH)$/.test(navigator.language);
  const which = choice(t("which"), "paper", { paper: t("paper"), in_play: t("in_play") });
  const size = choice(t("size"), isLetter ? "letter" : "a4", { a4: "A4", letter: t("letter") });
  const { grid, gentle = false, no_phones, rehearsal = false } = first.state;
  const counts = isTicket(grid) ? ["3", "6"] : ["1", "2", "4", "6"];
  const usual = gentle ? counts[0] : isTicket(grid) ? "6" : "4";
  const perPage = choice(t("per_page"), usual, Object.fromEntries(counts.map((it) => [it, it])));
  const large = toggle(t("large"), gentle);
  const withQr = toggle(
    t("with_qr"),
    false,
    t("with_qr_hint", { address: typedAddress(first.room.join) }),
  );
  const blanks = integer(t("blank"), 10, { min: 1, max: 10_000 });
  const command = (/** @type {object} */ body) =>
    ask("/commands", { id: randomHex(), ...body }).then(refresh);
  const giveListed = button("", () => command({ type: "give_paper" }).catch(report), "gold");
  const listed = h("div.field", giveListed, h("small.muted", t("give_listed_hint")));
  const addBlanks = () => command({ type: "add_head_count", count: blanks.read() });
  const noneYet = h("p.notice", { hidden: true }, t("none_yet"));
  const go = button(t("title"), () => print(), "primary big");
  const preview = h("div.sheets", { role: "img", "aria-label": t("preview") });
  let latest = 0;

  async function refresh() {
    const mine = ++latest;
    go.disabled = true;
    /** @type {View} */
    const { room, crowd, number } = await ask("/view");
    // The choices on offer are those of the round's format.
    if (number !== first.number) return reload();
    const { options, cards } = await loadCards(ask, which.read());
    const codes = withQr.read() ? cards.flatMap(({ code }) => code ?? []) : [];
    const pictures = await qrCodesFor(room.join, codes);
    if (mine !== latest) return;
    const layout = { size: size.read(), perPage: Number(perPage.read()) };
    const pages = sheets({
      title: room.title ?? "",
      legend: { grid, ...legendOf(options, room.code) },
      cards: no_phones ? cards.map(({ row }) => ({ row, code: null })) : cards,
      isLarge: large.read(),
      rehearsal,
      pictures,
      ...layout,
    });
    preview.replaceChildren(...pages);
    set(listed, { hidden: !crowd?.listed });
    set(giveListed, { text: t("give_listed", { count: crowd?.listed }) });
    set(noneYet, { hidden: cards.length > 0 });
    set(go, {
      text: t("print", { count: cards.length, pages: pages.length }),
      disabled: cards.length === 0,
    });
  }

  const settings = [which, size, perPage, large, withQr].map(({ element }) => element);
  for (const { element } of [which, withQr]) set(element, { hidden: no_phones });
  set(large.element, { hidden: Boolean(grid.words) });
  document.title = `${first.room.title ?? frame("enkai")} · ${t("title")}`;
  root.append(
    h(
      "div.controls.stack",
      h("h1", t("title")),
      rehearsal && h("p.notice", t("rehearsal_hint")),
      h(
        "section.panel.stack",
        h("h2", t("who")),
        noneYet,
        listed,
        form(addBlanks, [blanks.element], h("button", t("add"))),
      ),
      h(
        "section.panel.stack",
        { onchange: () => refresh().catch(report) },
        h("h2", t("layout")),
        ...settings,
        go,
        h("small.muted", t("print_hint")),
      ),
      h("a", { href: `/host/${first.room.code}` }, t("console")),
    ),
    preview,
  );
  return refresh();
}
