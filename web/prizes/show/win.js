// Plays each win and each tie-break over whatever the screen shows, in every game.

/** @import { AwardView, Batch, PartedTie, View } from "../../api.js" */
/** @import { Child, Room } from "../../shared/types.js" */
import { confetti } from "../../shared/confetti.js";
import { h, set } from "../../shared/dom.js";
import { list } from "../../shared/messages.js";
import { news } from "../../shared/news.js";
import { effects, say } from "../../shared/sound.js";
import { after, sleep } from "../../shared/time.js";
import { ACT_MS, acts } from "../suspense.js";
import { honoured, winnerName } from "../winner.js";
import { show as t } from "./messages/local.js";
import { buildUp, outcome } from "./scenes.js";
import { tieLot, tieOrder } from "./ties.js";

const SHOWN_MS = 9000;
/** A win stays for this long even when play has moved on. */
const GLANCE_MS = 2500;

/** @param {Batch} batch */
function call({ awards, count, by }) {
  /** @param {boolean} isSpoken */
  function sentence(isSpoken) {
    const name = (/** @type {AwardView} */ award) => honoured(award, isSpoken);
    const isAllNamed = count === awards.length && (isSpoken || count <= 2);
    const who = isAllNamed ? list(awards.map(name)) : t("winners", { count });
    if (by === "late_lot" && count > 1) return t("say_lot", { who });
    return t("say_prize", { who, prize: awards[0].prize_name ?? "" });
  }
  say(sentence(false), sentence(true));
}

/** What a win outlasts only for a glance. @param {View} view */
const momentOf = ({ number, turn, showing, ledger }) =>
  JSON.stringify([number, turn, showing, ledger?.latest?.awards.map((it) => it.standing)]);

/** @param {Room} room @param {() => string[]} candidates some of those who take part in a lot */
export function win(room, candidates) {
  const dismiss = () => isHolding || clear();
  const element = h("div.prize-win", { hidden: true, onclick: dismiss });
  addEventListener("scenechange", dismiss);
  const [isNews, isNewTie] = [news(), news()];
  let life = new AbortController();
  /** Whether a later win must wait for this one, and whether the hall has had time to read it. */
  let [isHolding, isRead] = [false, false];
  /** The ids of the newest batch of awards that it knows, and of the one on show. */
  let [moment, heard, playing] = ["", 0, 0];

  function clear() {
    life.abort();
    [life, isHolding, isRead, playing] = [new AbortController(), false, false, 0];
    set(element, { hidden: true }).replaceChildren();
  }

  /** @type {(act: string, content: Child[]) => void} */
  function show(act, content) {
    set(element, { hidden: false, "data-act": act }).replaceChildren(h("div", ...content));
  }

  /** @param {Batch} batch */
  async function play(batch) {
    clear();
    const { signal } = life;
    const [own, arrivals = []] = [candidates(), room.view.crowd?.arrivals];
    const others = batch.by === "raffle" ? [] : arrivals.map(winnerName);
    const scene = { room, batch, candidates: [...own, ...others] };
    [isHolding, playing] = [true, batch.id];
    for (const act of acts(batch.awards[0])) {
      show(act, []);
      effects.drumRoll(ACT_MS[act] / 1000);
      say(t(`say_${act}`));
      // An act whose content is late, or never comes, ends on time all the same.
      const isOn = () => !signal.aborted && element.dataset.act === act;
      Promise.resolve(buildUp[act](scene)).then((it) => isOn() && show(act, it), console.warn);
      await sleep(ACT_MS[act], signal);
    }
    show("won", outcome(scene));
    effects.win();
    confetti(batch.awards[0].headline ? 160 : 70);
    call(batch);
    // A raffle's own board names those whom a view has no room for.
    const isCutShort = batch.by === "raffle" && batch.count > batch.awards.length;
    linger(isCutShort ? 2 * GLANCE_MS : SHOWN_MS);
  }

  /** @param {PartedTie} tie */
  async function part(tie) {
    clear();
    isHolding = true;
    if (tie.by_lot) {
      show("tie_lot", tieLot(tie.order.map(winnerName), ACT_MS.reel, tie.count));
      effects.drumRoll(ACT_MS.reel / 1000);
      say(t("say_reel"));
      await sleep(ACT_MS.reel, life.signal);
    }
    show("tie_order", tieOrder(tie));
    effects.turn();
    const sentence = (/** @type {boolean} */ isSpoken) =>
      t("say_order", { who: honoured(tie.order[0], isSpoken) });
    say(sentence(false), sentence(true));
    linger(SHOWN_MS);
  }

  /** Leaves an outcome on show. A win that is already waiting comes after a glance. @param {number} ms */
  async function linger(ms) {
    const { signal } = life;
    isHolding = (room.view.ledger?.latest?.id ?? 0) > heard;
    after(ms, signal, clear);
    await sleep(GLANCE_MS, signal);
    [isHolding, isRead] = [false, true];
    render(room.view);
  }

  /** @param {View} view */
  function render(view) {
    const { latest: batch, parted: tie } = view.ledger ?? {};
    if (batch?.id === playing && batch.awards.every(({ standing }) => !standing)) clear();
    if (isHolding) return;
    heard = Math.max(heard, batch?.id ?? 0);
    // The correction of an earlier game does not break in on this one.
    if (isNews(heard) && batch?.awards[0].game === view.number) {
      moment = momentOf(view);
      play(batch);
    } else if (isNewTie(tie && `${view.number} ${tie.id}`) && tie) {
      moment = momentOf(view);
      part(tie);
    } else if (isRead && momentOf(view) !== moment) clear();
  }

  return { element, render };
}
