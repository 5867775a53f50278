// A phone's share of the programme: it shows a slide or a break, and says when a game comes on.

/** @import { View } from "../../api.js" */
/** @import { Room } from "../../shared/types.js" */
import { announce, toast } from "../../shared/toast.js";
import { item as t } from "./messages/local.js";
import { coversGame, slide } from "./slide.js";

/** @type {(room: Room, stage: HTMLElement) => Promise<(view: View) => void>} */
export async function followItems(room, stage) {
  const card = await slide(room);
  stage.before(card.element);
  /** @type {number | undefined} */
  let told;
  return (view) => {
    const [{ item }, isSlide] = [view, coversGame(view)];
    [card.element.hidden, stage.hidden] = [!isSlide, isSlide];
    card.render(view);
    if (item && item.id !== told) (isSlide ? announce : toast)(t("now", { title: item.title }));
    told = item?.id;
  };
}
