// Bingo's main buttons, for presses.test.js.

import assert from "node:assert/strict";
import { drawUntil, stateOf } from "./play.js";

export async function host(enkai, slow) {
  // A first line may have all the corners, which would empty the cage, and never the full card.
  const stages = [{ type: "line" }, { type: "full" }, { type: "corners" }];
  const room = await enkai.room({ game: "bingo", options: { stages, repeat_winners: true } });
  await room.command({ type: "add_head_count", count: 1 });
  await room.command({ type: "set_prizes", prizes: [{ name: "Tea", quantity: 9 }] });
  const page = await slow((look) => room.host(look));

  await page.twice(page.button("Draw"), "draw");
  const { balls } = await drawUntil(room, (state) => state.prizes.next);
  for (const way of [page.button("Give “Tea”"), "Space", "PageDown"]) {
    await page.button("Give “Tea”").waitFor();
    await page.twice(way, "give_due");
    const { awards } = (await stateOf(room)).prizes;
    await room.command({ type: "take_back", award: awards[0].award });
  }

  await page.button("Give “Tea”").waitFor();
  await page.twice(page.button("Next stage"));
  await page.twice(
    page.getByRole("dialog").getByRole("button", { name: "Next stage" }),
    "next_stage",
  );
  await room.command({ type: "set_auto", interval_ms: 60_000 });
  await page.twice(page.button("Auto-draw"), "set_auto");
  await page.twice(page.button("Pause"), "set_auto");

  // This dialog opens only once the server has named its games.
  await page.twice(page.button("Next game"));
  await page.getByRole("dialog").waitFor();
  await page.keyboard.press("Escape");
  await page.twice(page.button("QR code"), "set_show");
  assert.equal(await page.getByRole("dialog").count(), 0);
  const state = await stateOf(room);
  assert.deepEqual([state.balls, state.stage, state.auto.running], [balls, 1, false]);
}
