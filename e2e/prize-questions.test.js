// What the console asks, or warns of, before a prize goes wrong.

import assert from "node:assert/strict";
import { test } from "node:test";
import { stateOf } from "./bingo/play.js";
import { audit, confirm, press, shot, start } from "./harness/index.js";

const prizes = ["Trip", "Hamper", "Mug"].map((name) => ({ name }));
const holders = async (room) =>
  (await room.api("/awards")).awards.filter(({ standing }) => standing).map(({ name }) => name);

test("bingo's console warns of a winner who waits, a false win and a second prize", async (t) => {
  const enkai = await start(t);
  const options = { stages: [{ type: "custom", cells: [0] }], real_cage: true };
  const room = await enkai.room({ game: "bingo", options });
  await room.command({ type: "set_prizes", prizes });
  const { token } = await room.join("Ada");
  const host = await room.host();
  await room.command({ type: "call", ball: (await stateOf(room, token)).cards[0].cells[0] });
  await host.getByRole("button", { name: "Give “Trip”" }).waitFor();

  await press(host, "Results");
  for (const leaving of ["End game", "New round"]) {
    await press(host, leaving);
    await host
      .getByRole("dialog")
      .getByText(/Ada.* is still waiting for a prize/)
      .waitFor();
    await confirm(host, "Cancel");
  }
  await press(host, "Give “Trip”");
  await host.getByRole("button", { name: "Give “Trip”" }).waitFor({ state: "hidden" });

  await press(host, "Cards");
  await host.getByRole("button", { name: "No. 1" }).click();
  await press(host, "Give a prize");
  await host.getByRole("radio", { name: "Mug" }).check();
  await press(host, "Take this one");
  await host.getByText("has a prize already. Give them one more?").waitFor();
  await confirm(host, "Cancel");
  await host.getByText("No prize was given.").waitFor();
  await confirm(host, "Cancel");
  await host.keyboard.press("Escape");
  assert.deepEqual(await holders(room), ["Ada"]);

  await room.command({ type: "correct", draw: 1 });
  await host.getByText("but that card has not won after all").waitFor();
  await audit(host);
  await shot(host, "ledger-unfounded");
  await press(host, "Take the prize back");
  await host.getByText("but that card has not won after all").waitFor({ state: "hidden" });
  assert.deepEqual(await holders(room), []);

  await room.command({ type: "late_lot" });
  await press(host, "Results");
  await host.getByText("By the closing lot · Trip").waitFor();
});

test("a winner of janken chooses on their phone, and gets a second prize by hand", async (t) => {
  const enkai = await start(t);
  const room = await enkai.room({ game: "janken" });
  await room.command({ type: "set_prizes", prizes });
  const [phone, host] = [await room.guest("Ada"), await room.host({ device: "phone" })];
  await press(host, "Prizes");
  await host.getByLabel("A winner gets").selectOption("The one they choose");
  for (const _ of ["start", "reveal"]) await room.command({ type: "next" });
  await host.getByRole("button", { name: "Give the prize they choose" }).waitFor();
  await audit(host);
  await shot(host, "ledger-phone-due");

  await press(phone, "Choose your prize");
  await phone.getByRole("radio", { name: "Mug" }).check();
  await shot(phone, "ledger-choice");
  await confirm(phone, "Take this one");
  await host.locator(".awards").getByText("Mug").waitFor();

  await press(host, "Give a prize by hand");
  await host.getByRole("radio", { name: "Ada" }).check();
  await host.getByRole("radio", { name: "Trip" }).check();
  await audit(host);
  await shot(host, "ledger-by-hand");
  await press(host, "Take this one");
  await confirm(host, "Give one more");
  await host.getByText("0 of 2 collected").waitFor();
  assert.deepEqual(await holders(room), ["Ada", "Ada"]);
  await shot(host, "ledger-phone-tab");
});

test("the console asks before a team gets a second prize", async (t) => {
  const room = await (await start(t)).room({ game: "bingo" });
  await room.command({ type: "set_teams", by: "choice", names: ["Red", "White"] });
  await room.command({ type: "set_prizes", prizes: [{ name: "Cake", quantity: 2 }] });
  const host = await room.host();
  await host.getByRole("button", { name: /^Guests/ }).click();
  await press(host, "Give a team a prize");
  await confirm(host, "Give");
  await press(host, "Give a team a prize");
  await press(host.getByRole("dialog"), "Give");
  await host.getByText("has a prize already").waitFor();
  assert.equal((await room.api("/awards")).awards.length, 1);
  await press(host, "Give one more");
  await host.getByRole("dialog").waitFor({ state: "detached" });
  assert.equal((await room.api("/awards")).awards.length, 2);
});
