// A winner's phone as their ticket, in whatever game is open.

/** @import { AwardView } from "../api.js" */
/** @import { Part, Room } from "../shared/types.js" */
import { confetti } from "../shared/confetti.js";
import { dialog } from "../shared/dialog.js";
import { addStyles, button, h, keyed, set } from "../shared/dom.js";
import { language } from "../shared/messages.js";
import { gameReplaced } from "../shared/passing.js";
import { buzz, effects } from "../shared/sound.js";
import { after } from "../shared/time.js";
import { toast } from "../shared/toast.js";
import { pictureAddress } from "./picture.js";
import { suspenseMs } from "./suspense.js";
import { ticket as t } from "./ticket/messages/local.js";
import { groupName, winnerName } from "./winner.js";

const timeNow = new Intl.DateTimeFormat(language, { timeStyle: "medium" }).format;

/** @param {Room} room @returns {Part<AwardView>} */
function ticket(room) {
  const [party, number, name] = [h("p.clip"), h("b.number.figure"), h("b.name.display")];
  const [group, picture, prize] = [h("p"), h("img", { alt: "" }), h("b.display")];
  const [donor, stamp] = [h("p"), h("p.stamp")];
  return {
    element: h(
      "article.prize-ticket.paper",
      h("header", party, number),
      h("div", name, group),
      h("div.what", picture, h("div.grow", prize, donor)),
      stamp,
    ),
    render(award) {
      set(party, { text: room.view.room.title ?? room.code });
      set(number, { text: t("number", { award: String(award.award) }) });
      set(name, { text: winnerName(award) });
      set(group, { text: groupName(award.group) });
      set(picture, { src: pictureAddress(room.code, award.photo) });
      set(prize, { text: award.prize_name });
      set(donor, { text: award.donor && t("donor", { donor: award.donor }) });
      set(stamp, { text: t(award.collected ? "collected" : "show"), "data-done": award.collected });
    },
  };
}

/**
 * @param {Room} room
 * @param {HTMLElement} stage the stub goes above it
 * @param {AwardView[]} earlier those that the guest held when the page came, which are no news
 * @returns {Promise<(awards: AwardView[]) => void>}
 */
export async function tickets(room, stage, earlier = []) {
  await addStyles(["/static/prizes/ticket/ticket.css"]);
  const [stack, label] = [h("div.stack"), h("span.clip")];
  const element = button(
    [h("img", { src: pictureAddress(room.code), alt: "" }), label],
    open,
    "gold ticket-stub",
  );
  /** By number: whether the screen has told each yet. */
  const told = new Map(earlier.map(({ award }) => [award, true]));
  let [held, shown] = [earlier, earlier];
  /** @type {(() => void) | undefined} */
  let close;

  /** Its clock runs, so a picture of somebody's ticket does not pass for one. */
  function open() {
    close?.();
    const clock = h("p.centre.figure.live");
    const tick = () => set(clock, { text: timeNow(room.now()) });
    const ticking = setInterval(tick, 1000);
    const back = button(t("back"), () => opened.close());
    const opened = dialog(t("title"), stack, tick(), back);
    opened.element.classList.add("tickets");
    // A phone that was pocketed must not hide the next game behind it.
    opened.closeWhen(gameReplaced(room));
    close = opened.close;
    opened.closed.then(() => {
      clearInterval(ticking);
      close = undefined;
    });
  }

  /** @param {number} award */
  function celebrate(award) {
    told.set(award, true);
    render(held);
    if (!shown.some((it) => it.award === award)) return;
    if (!close) open();
    confetti();
    effects.win();
    buzz([200, 100, 200]);
  }

  /** @param {AwardView[]} awards */
  function render(awards) {
    for (const award of awards.filter(({ award }) => !told.has(award))) {
      told.set(award.award, false);
      after(suspenseMs(award), room.signal, () => celebrate(award.award));
    }
    // A view holds only the latest few, so one that a newer award has pushed out is not lost.
    const isPushedOut = awards.some(({ award }) => held.every((it) => it.award !== award));
    const lost = shown.find(({ award }) => awards.every((it) => it.award !== award));
    if (lost && !isPushedOut) toast(t("taken_back", { prize: lost.prize_name ?? "" }));
    [held, shown] = [awards, awards.filter(({ award }) => told.get(award))];
    keyed(
      stack,
      shown,
      ({ award }) => award,
      () => ticket(room),
    );
    set(element, { hidden: shown.length === 0 });
    set(label, { text: t("stub", { prize: shown[0]?.prize_name ?? "" }) });
    if (shown.length === 0) close?.();
  }

  stage.before(element);
  return render;
}
