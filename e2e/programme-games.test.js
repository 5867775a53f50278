// The programme's games: what each item plays, and what Next leaves behind.

import assert from "node:assert/strict";
import { test } from "node:test";
import { audit, confirm, press, shot, start } from "./harness/index.js";

const item = (id, title, content) => ({ id, title, minutes: 10, content });
const game = (game, options) => ({ type: "game", game, options });
const question = (text) => ({ text, choices: ["Yes", "No"], correct: [0] });

async function planned(t, items) {
  const room = await (await start(t)).room({ game: "bingo" });
  await room.command({ type: "set_programme", programme: { items } });
  return room;
}

test("two quizzes each have their own questions, and the rules that their forms showed", async (t) => {
  const room = await planned(t, [item(1, "Warm-up", game("quiz", { winners: 0 }))]);
  await room.command({ type: "set_questions", questions: ["One", "Two"].map(question) });
  const host = await room.host();
  await press(host, "Programme");
  async function span(first, last) {
    await host.getByRole("dialog").getByText("Rules", { exact: true }).click();
    await host.getByLabel("Ask only some of the questions").check();
    await host.getByLabel("First question").fill(first);
    await host.getByLabel("Last question").fill(last);
  }

  await press(host, "Add an item");
  await host.getByRole("button", { name: /^Quiz/ }).click();
  await span("3", "4");
  await audit(host);
  await shot(host, "programme-span");
  await confirm(host, "Add");
  await host.getByText("The quiz starts at question 3").waitFor();
  await room.command({ type: "set_questions", questions: ["One", "Two", "Three"].map(question) });

  await press(host, "Edit “Warm-up”");
  await span("1", "2");
  await host.getByRole("radio", { name: /^Survival/ }).check();
  await confirm(host, "Save");

  const played = [];
  for (const id of [1, 2]) {
    await room.command({ type: "start_item", item: id, from: id - 1 || null });
    const [{ state }, { options }] = [await room.view(), await room.api("/setup?game=quiz")];
    played.push([state.cue.text, state.unasked_count, options.scoring, options.winners]);
  }
  assert.deepEqual(played, [
    ["One", 2, "survival", 0],
    ["Three", 1, "speed", 3],
  ]);
});

test("a prize can be kept for a stage that only an item has", async (t) => {
  const stages = [{ type: "line" }, { type: "full" }];
  const room = await planned(t, [item(1, "Bingo", game("bingo", { stages }))]);
  const host = await room.host();
  await press(host, "Prizes");
  await press(host, "Edit the prizes");
  await host.locator("option", { hasText: "Bingo, stage 2" }).waitFor({ state: "attached" });
});

test("a replay in mid-game neither takes the clicker from it nor lets Next leave unasked", async (t) => {
  const room = await planned(t, [
    item(1, "Bingo", game("bingo")),
    item(2, "Cake", { type: "slide" }),
  ]);
  await room.join("Aki");
  await room.command({ type: "draw" });
  await room.command({ type: "start_item", item: 1 });
  await room.command({ type: "draw" });
  await room.command({ type: "show", showing: { type: "replay", number: 1, step: 0 } });
  const host = await room.host();
  await host.getByText("Now: Bingo").waitFor();
  await host.keyboard.press("PageDown");
  await host.getByText("2nd ball").first().waitFor();
  await press(host, "Next: Cake");
  await host.getByRole("dialog", { name: "Go on to “Cake”?" }).waitFor();
});

test("Next asks before it leaves the finale's winner without their prize", async (t) => {
  const items = [item(1, "Finale", { type: "finale" }), item(2, "Good night", { type: "slide" })];
  const room = await planned(t, items);
  const prizes = [{ name: "Cup", kept_for: { type: "finale" } }];
  await room.command({ type: "set_prizes", prizes });
  await room.join("Aki");
  while ((await room.view()).state.winner_count === 0) await room.command({ type: "draw" });
  await room.command({ type: "start_item", item: 1 });
  const host = await room.host();
  await press(host, "Next: Good night");
  await host.getByRole("dialog").getByText("is still waiting for a prize").waitFor();
  await confirm(host, "Go on");
  await host.getByText("Now: Good night").waitFor();
});

test("a rehearsal says what it is through every item, and on the home page", async (t) => {
  const items = [item(1, "Welcome", { type: "slide" }), item(2, "Quiz", game("quiz"))];
  const room = await planned(t, items);
  await room.command({ type: "set_questions", questions: [question("One")] });
  const host = await room.host();
  await press(host, "Prepare");
  await press(host, "Start a rehearsal");
  await host.getByText("This is a rehearsal").waitFor();
  await shot(host, "rehearsal-bingo");
  await press(host, "Next: Welcome");
  await press(host, "Next: Quiz");
  await host.getByText("Guests with no phone answer by lot").waitFor();
  await audit(host);
  await shot(host, "rehearsal-quiz");

  await host.getByRole("link", { name: "Home" }).click();
  await host.getByRole("link", { name: /Rehearsal/ }).waitFor();
  await shot(host, "rehearsal-home");
  await host.getByRole("link", { name: /Rehearsal/ }).click();
  await press(host, "End the rehearsal");
  await host.waitForURL(`**/host/${room.code}`);
  await host.getByText("The programme has not begun").waitFor();
});
