// The console's notice that its party is a rehearsal, whatever is on.

/** @import { View } from "../../api.js" */
/** @import { Part, Room } from "../../shared/types.js" */
import { button, h, set } from "../../shared/dom.js";
import { endRehearsal } from "../../shared/rehearsal.js";
import { report } from "../../shared/toast.js";
import { host as t } from "./messages/local.js";

/** @param {Room} room @returns {Part<View>} */
export function rehearsalNotice(room) {
  const end = button(t("end_rehearsal"), () => endRehearsal(room).catch(report), "small gold");
  const element = h("div.notice.row", { hidden: true }, h("p.grow", t("rehearsing")), end);
  return { element, render: (view) => set(element, { hidden: !view.room.rehearsal }) };
}
