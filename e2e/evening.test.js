// A whole evening: one scan, all four games, then a check and a replay.

import assert from "node:assert/strict";
import { test } from "node:test";
import { press, scan, start } from "./harness/index.js";

/** The game may have moved on, or ended, by itself. */
const isTooLate = (refusal) => assert.equal(refusal.status, 409);

test("one scan plays all four games, and one of them is checked and replayed", async (t) => {
  const enkai = await start(t);
  const room = await enkai.room({ game: "bingo", title: "Year-end party" });
  await room.command({ type: "set_address", address: enkai.origin });
  const [host, screen] = [await room.host(), await room.screen()];
  await screen.locator(".lobby .qr svg").waitFor();
  const phone = await enkai.page(await scan(screen), { device: "phone" });
  let loads = 0;
  phone.on("load", () => (loads += 1));
  await phone.getByLabel("Your name").fill("Aki");
  await press(phone, "Join");

  /** The host opens a game from the console, and Aki sits down with bots. */
  async function gather(name, bots, options) {
    await press(host, "Next game");
    await host.getByRole("dialog").getByRole("button", { name }).click();
    await press(host, "Open this game");
    await press(phone, "Take a seat");
    await screen.locator(".seats").getByText("Aki").waitFor();
    await room.command({ type: "configure", options });
    for (const bot of bots) await room.command({ type: "add_bot", bot });
    await press(host, "Start the game");
  }

  /** Resolves once the move that a press sends is stored. */
  async function move(name) {
    const answer = phone.waitForResponse("**/commands");
    await phone.getByRole("button", { name, disabled: false }).click();
    assert.equal((await answer).status(), 200);
  }

  async function skipUntil(isReached) {
    for (let view = await room.view(); !isReached(view); view = await room.view()) {
      await room.command({ type: "skip", turn: view.turn }).catch(isTooLate);
    }
  }

  await phone.locator(".game.bingo").waitFor();
  while ((await room.view()).state.winners.length === 0) await room.command({ type: "draw" });
  await phone.getByRole("dialog", { name: "Congratulations!" }).waitFor();

  await gather(/^Chinchirorin/, [null], { rounds: 1, turn_seconds: 0 });
  await move(/^Throw/);
  await room.command({ type: "stand_in", seat: 0 }).catch(isTooLate);
  await screen.locator(".over").waitFor();

  await gather(/^Poker/, ["caller"], { rules: "limit", hands: 1, turn_seconds: 300 });
  await move(/^(Call|Check)/);
  await skipUntil(({ closed }) => closed);
  await screen.locator(".over").waitFor();

  await gather(/^Werewolf/, ["basic", "basic", "basic", "basic"], { night_seconds: 300 });
  await phone.locator(".village button:enabled").first().click();
  await move(/^Name /);
  await skipUntil(({ closed }) => closed);
  await phone.getByRole("button", { name: "See the whole story" }).waitFor();
  assert.equal(loads, 0);

  const { games } = await room.api("/games");
  assert.deepEqual(
    games.map(({ game }) => game),
    ["bingo", "chinchiro", "poker", "werewolf"],
  );
  await press(phone, "Settings");
  await phone.getByRole("link", { name: "History" }).click();
  const werewolf = phone.getByRole("article", { name: "Game 4: Werewolf" });
  await werewolf.getByText("Bunta (bot)").waitFor({ state: "attached" });
  const poker = phone.getByRole("article", { name: "Game 3: Poker" });
  await poker.getByText("Tanuki (bot)").waitFor();
  await press(poker, "Check");
  await poker.getByText("It holds").waitFor();
  await poker.getByRole("link", { name: "Replay" }).click();
  await phone.locator(".replay .game.poker").waitFor();
  await phone.getByRole("slider").press("End");
  await phone.locator(".over").getByText("Aki").first().waitFor();

  // Either side of five has a bot in it.
  await room.command({ type: "show", showing: { type: "finale" } });
  const winners = screen.locator(".finale li", { hasText: "Werewolf" });
  assert.match(await winners.textContent(), /(Bunta|Chiyo|Daichi|Ema) \(bot\)/);
});
