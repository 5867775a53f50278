// An item of the programme that is not a game, on the screen or a phone.

/** @import { View } from "../../api.js" */
/** @import { Part, Room } from "../../shared/types.js" */
import { pictureAddress } from "../../prizes/picture.js";
import { addStyles, h, set } from "../../shared/dom.js";
import { ems, timeOfDay } from "../../shared/messages.js";
import { after } from "../../shared/time.js";
import { item as t } from "./messages/local.js";

const TICK_MS = 250;

/** @param {number} seconds */
const minutesAndSeconds = (seconds) =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/** Whether the item that is on is one of these. @param {View} view */
export const coversGame = ({ item, showing }) => Boolean(showing?.type === "item" || item?.prizes);

/** @param {Room} room @returns {Promise<Part<View>>} */
export async function slide(room) {
  await addStyles(["/static/evening/item/slide.css"], room.signal);
  const [title, text] = [h("h2"), h("p.words")];
  const photo = h("img", { alt: "" });
  const countdown = h("p.countdown.figure.display", { role: "timer" });
  const element = h("section.slide", h("div.stack", title, countdown, text), photo);

  /** @param {View} view */
  function render({ item }) {
    if (!item) return;
    const left = item.ends_at && Math.max(0, Math.ceil((item.ends_at - room.now()) / 1000));
    const resumes =
      item.ends_at && (left ? t("back_at", { time: timeOfDay(item.ends_at) }) : t("soon"));
    const words =
      resumes || item.text || (item.prizes && room.surface === "guest" ? t("see_screen") : "");
    set(title, { text: item.title, "--length": ems(item.title) });
    set(countdown, { hidden: !left, text: minutesAndSeconds(left || 0) });
    // A line break takes as much room as a short line does.
    const length = ems(words) + 12 * words.split("\n").length;
    set(text, { hidden: !words, text: words, "--length": length });
    set(photo, { hidden: !item.photo, src: item.photo && pictureAddress(room.code, item.photo) });
    set(element, { "data-photo": Boolean(item.photo), "data-words": Boolean(words) });
  }
  function tick() {
    render(room.view);
    after(TICK_MS, room.signal, tick);
  }
  tick();
  return { element, render };
}
