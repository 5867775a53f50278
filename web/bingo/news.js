// Finds what is new between two of the hall's views.

/** @import { Hall, News } from "./types.js" */
import { isByLuck, newAwards } from "./follow.js";

/** @type {(before: Hall, after: Hall) => News} */
export function newsBetween(before, after) {
  const isNewStage = after.stage > before.stage;
  const hasBall = after.balls.length > before.balls.length;
  const earlier = isNewStage ? [] : [...before.winners, ...before.latest_winners];
  const moreWinners = after.winner_count - (isNewStage ? 0 : before.winner_count);
  const winners = after.latest_winners.filter(
    ({ card }) => moreWinners >= 0 && !earlier.some((winner) => winner.card === card),
  );
  const awards = newAwards(before.prizes?.awards ?? [], after.prizes?.awards ?? []);
  const tied = (/** @type {Hall} */ { tie_break }) => tie_break?.order.map(({ card }) => card);
  const isNewOrder = String(tied(before)) !== String(tied(after));
  return {
    ball: hasBall ? after.balls[after.balls.length - 1] : undefined,
    reach: after.reach.filter(({ draw }) => hasBall && draw > before.balls.length),
    winners,
    winnerCount: Math.max(winners.length, moreWinners),
    tieBreak: (isNewOrder && after.tie_break) || undefined,
    awards,
    awardCount: (after.prizes?.awards[0]?.award ?? 0) - (before.prizes?.awards[0]?.award ?? 0),
    isNewStage,
  };
}

/** @type {(before: Hall, after: Hall) => boolean} */
export function isLot(before, after) {
  const { tieBreak, awards } = newsBetween(before, after);
  return tieBreak?.by_lot || awards.some(isByLuck);
}
