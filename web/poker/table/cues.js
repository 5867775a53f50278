// The sounds and announcements that go with a change at the table.

/** @import { PokerDealView } from "../../api.js" */
/** @import { PokerRoom } from "../play.js" */
import { buzz, effects, say } from "../../shared/sound.js";
import { seatName, spokenName } from "../../shared/table/names.js";
import { announce } from "../../shared/toast.js";
import * as sounds from "../sounds.js";
import { drawName } from "../words.js";
import { results, status, winnings } from "./story.js";

/** @type {(room: PokerRoom, before: PokerDealView, deal: PokerDealView) => void} */
export function cue(room, before, deal) {
  const { state } = room.view;
  const isScreen = room.surface === "screen";
  // Six phones round one table would echo the projector, so they sound only for their own holder.
  const isStage = isScreen || room.surface === "alone";

  if (deal.stage === "over") {
    if (isScreen) say(results(state, deal)[0], results(state, deal, spokenName)[0]);
    if (isScreen || winnings(deal, state.you ?? -1)) effects.win();
  } else if (deal.due === state.you) {
    effects.turn();
    buzz(60);
  }

  const mover = deal.players.find((player) => player.seat === before.due);
  if (deal.number !== before.number) {
    if (isStage) sounds.shuffleAndDeal();
  } else if (mover) {
    const move = before.stage === "draw" ? drawName(mover.drew ?? 0) : status(deal, mover);
    announce(`${seatName(state, mover.seat)} ${move}`);
    if (!isStage) return;
    if (before.stage === "draw") sounds.deal(mover.drew ?? 0);
    else if (mover.folded) sounds.deal(1);
    else if (mover.last_move?.action === "check") sounds.knock();
    else sounds.chips();
  }
}
