// Going to an item, with a question first if that would leave something unfinished.

/** @import { ProgrammeItem, RunSheet, View } from "../../api.js" */
/** @import { Room } from "../../shared/types.js" */
import { ask } from "../../shared/dialog.js";
import { h } from "../../shared/dom.js";
import { choice } from "../../shared/fields.js";
import { clicker } from "../../shared/keys.js";
import { unfinished } from "../../shared/setup.js";
import { report } from "../../shared/toast.js";
import { coversGame } from "../item/slide.js";
import { programme as t } from "../messages/local.js";
import { loadSheet } from "./changes.js";
import { position } from "./timetable.js";

/** @param {RunSheet} sheet @returns {ProgrammeItem | undefined} */
export const nextItem = (sheet) => sheet.programme.items[position(sheet) + 1];

/** @type {(room: Room, sheet: RunSheet, item: ProgrammeItem) => Promise<unknown>} */
export async function goTo(room, { progress }, { id, title, content }) {
  const { number, closed, clock, evening } = room.view;
  const start = { type: "start_item", item: id, from: progress?.item ?? null };
  const endsGame = content.type === "game" || content.type === "finale";
  const resumes = !closed && progress?.game?.[0] === id && progress.game[1] === number;
  // The question was put when the game was first left.
  const isLeftAlready = coversGame(room.view) && !endsGame;
  const loss = !resumes && !isLeftAlready && (await unfinished(room));
  if (!loss) return room.act(start);

  // A clock would run on behind a slide.
  const mayWait = !endsGame && !closed && !clock;
  const fate = choice(t("open_game"), "end", {
    end: t("end_game"),
    keep: [t("keep_game"), t("keep_game_hint")],
  });
  async function submit() {
    if (!endsGame && fate.read() === "end") await room.send({ type: "close", number });
    await room.send(start);
  }
  return ask({
    title: t("go_on_to", { title }),
    content: [h("p", loss), mayWait && fate.element],
    yes: t("go_on"),
    danger: true,
    submit,
    closesWhen: () => room.view.evening?.revision !== evening?.revision && t("moved_on"),
  });
}

/** A clicker belongs first to a game, a prize that is due, or the prizes' presentation. @param {View} view */
const isBetweenGames = ({ item, showing, closed, ledger }) =>
  item && (showing?.type === "item" || (showing?.type !== "prize" && closed && !ledger?.due));

/** Lets a presentation clicker press Next. @type {(room: Room) => (view: View) => void} */
export function clickThrough(room) {
  async function step() {
    const { item } = room.view;
    const sheet = await loadSheet(room);
    const next = sheet.progress?.item === item?.id && nextItem(sheet);
    if (next) await goTo(room, sheet, next);
  }
  let listening = new AbortController();
  return (view) => {
    listening.abort();
    listening = new AbortController();
    if (isBetweenGames(view))
      clicker(listening.signal, () => step().catch(report), { first: true });
  };
}
