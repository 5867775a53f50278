// Werewolf as people play it: alone, and with five phones, bots and a screen.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { audit, shot, start } from "./harness/index.js";

const ROLE_NAMES = /Villager|Seer|Bodyguard|Medium|Traitor|Werewolf/;

const press = (page, name) => page.getByRole("button", { name }).first().click();
const faceOf = (page, seat) => page.locator(".villager").nth(seat);
const talkOn = (page) => page.locator(".speech:not([data-whisper]) .words").allTextContents();

/** The game as `token` sees it, once `holds` is true of that. */
async function until(room, holds, token) {
  for (let tries = 0; ; tries++) {
    assert(tries < 1500, `the game never came to ${holds}`);
    const view = await room.view(token);
    if (holds(view.state.play, view)) return view.state.play;
    await sleep(40);
  }
}

const isQuiet = (play) => play.phase === "talk" && play.waiting_for.length === 1;

/** Tabs on to a control and presses it, as somebody without a pointer would. */
async function key(page, control) {
  await control.waitFor();
  for (let tabs = 0; !(await control.evaluate((one) => one === document.activeElement)); tabs++) {
    assert(tabs < 80, `the keyboard cannot reach ${control}`);
    await page.keyboard.press("Tab");
  }
  await page.keyboard.press("Enter");
}

async function look(page, name) {
  await shot(page, `werewolf/${name}`);
  await audit(page);
}

async function playAlone(t, options, appearance) {
  const enkai = await start(t);
  const room = await enkai.room({
    game: "werewolf",
    alone: true,
    options: { reading_ms: 0, ...options },
  });
  return { room, page: await room.alone({ device: "phone", ...appearance }) };
}

/** Takes the obvious next step until the game is over or `stop` holds. */
async function playOn(room, page, activate, stop = () => false) {
  const next = page.locator(".dock > div:first-of-type > button").nth(1);
  for (;;) {
    let turn;
    const play = await until(room, ({ you }, view) => {
      turn = view.turn;
      return view.closed || you.may_ready || you.targets.length > 0;
    });
    if (play.winner || stop(play)) return play;
    await page.locator(`.board[data-phase=${play.phase}]`).waitFor();
    if (!play.you.may_ready) await activate(faceOf(page, play.you.targets[0]));
    await activate(next);
    await until(room, (_, view) => view.turn !== turn);
    // A revote looks like the vote before it, but for the tally.
    const ballots = (await room.view()).state.play.days.flatMap((day) => day.ballots).length;
    if (ballots > 0)
      await page
        .locator(".story .tally")
        .nth(ballots - 1)
        .waitFor();
  }
}

test("a seer plays a whole game alone, from the deal to the rematch", async (t) => {
  const { room, page } = await playAlone(t, { role: "seer" });
  await page.getByRole("heading", { name: "Your role is decided" }).waitFor();
  assert.equal(await page.locator(".role-card").count(), 0);
  await press(page, "Turn it over");
  assert.match(await page.locator(".role-card").textContent(), /^Seer/);
  await look(page, "alone-card");
  await press(page, "Enter the village");

  assert(await faceOf(page, 0).isDisabled(), "a seer cannot look at themselves");
  await faceOf(page, 2).click();
  await press(page, "Look at Chiyo");
  const [{ wolf }] = (await until(room, isQuiet)).you.notes;
  const result = wolf ? "a werewolf" : "human";
  await page.getByText(`Your vision: Chiyo is ${result}.`).waitFor();

  await faceOf(page, 0).click();
  await press(page, `I looked at Chiyo, and she is ${result}.`);
  await until(room, (play) => play.players[0].claims[0]?.reports[0].wolf === wolf && isQuiet(play));

  await faceOf(page, 5).click();
  await until(room, (_, view) => view.state.paused);
  await press(page, /^Wolf$/);
  await look(page, "alone-sheet");
  await press(page, "Ask");
  await press(page, "Fuku, whom do you suspect?");
  const isAnswer = (line) =>
    line.seat === 5 && line.reply_to?.seat === 0 && line.reply_to.sentence.type === "ask";
  const { talk } = await until(room, (play) => isQuiet(play) && play.talk.some(isAnswer));
  await page.locator(".speech").nth(talk.at(-1).id).waitFor();
  await look(page, "alone-talk");

  const before = await talkOn(page);
  await page.reload();
  await page
    .locator(".speech")
    .nth(before.length - 1)
    .waitFor();
  assert.deepEqual(await talkOn(page), before);
  await press(page, "Record");
  const record = page.getByRole("dialog");
  await record.getByRole("button", { name: "Your mark on Fuku: Wolf" }).waitFor();
  assert.match(await record.locator("tbody tr").first().textContent(), /Seer\?Chiyo(wolf|human)/);
  await look(page, "alone-record");
  await page.keyboard.press("Escape");

  const { winner } = await playOn(room, page, (control) => control.click());
  await page.getByText(winner === "village" ? "You have won!" : "You have lost.").waitFor();
  await press(page, "See the whole story");
  const recap = await room.api("/queries", { body: { type: "recap" } });
  await page.locator(".cast").waitFor();
  const shown = await page.locator(".cast .tag").allTextContents();
  assert.deepEqual(
    shown.map((role) => role.toLowerCase()),
    recap.roles,
  );
  assert.equal(await page.locator(".liar li").count(), recap.lies.length);
  assert.equal(await page.locator(".recap tbody td .person").count(), recap.suspicions.length);
  await look(page, "alone-recap");

  await press(page, "Play again");
  await page.getByRole("button", { name: "Turn it over" }).waitFor();
  assert.equal((await room.view()).number, 2);
});

test("by keyboard, in Japanese, a wolf whispers, confesses, dies and skips to the end", async (t) => {
  // With no seer to accuse anybody else, the confession settles the first vote.
  const options = { role: "werewolf", deck: { villager: 6, werewolf: 2 } };
  const { room, page } = await playAlone(t, options, { language: "ja", device: "projector" });
  const type = (name) => key(page, page.getByRole("button", { name }).first());
  for (const name of ["めくる", "村へ入る", "ささやく", "演じる役職", /^村人$/]) await type(name);
  await page.locator(".speech[data-own]", { hasText: "村人のふりをします。" }).waitFor();
  await type("朝まで眠る");

  await until(room, isQuiet);
  await page.locator(".board[data-phase=talk]").waitFor();
  await key(page, faceOf(page, 0));
  await type("役職を名乗る");
  await key(page, page.getByRole("dialog").getByRole("button", { name: "人狼" }));
  await page.getByText("白状します。私は人狼です。").waitFor();
  await look(page, "alone-wide");

  const play = await playOn(
    room,
    page,
    (control) => key(page, control),
    ({ you }) => you.may_hurry,
  );
  assert(play.you.may_hurry, "the village lets a confessed wolf live");
  await type("結末まで飛ばす");
  await until(room, ({ winner }) => winner);
  await type("真相を見る");
  await page.locator(".cast li", { hasText: "あなた人狼1日目 · 処刑" }).waitFor();
});

test("the form offers the server's presets, and says why a deck cannot be played", async (t) => {
  const { room, page } = await playAlone(t, {});
  const presets = await page.evaluate(async () => {
    const { preset } = await import("/static/werewolf/roles.js");
    return Array.from({ length: 15 }, (_, index) => preset(index + 4));
  });
  for (const [index, preset] of presets.entries()) {
    const options = { players: index + 4, rivals: "random" };
    const other = await room.enkai.room({ game: "werewolf", alone: true, options });
    const cards = Object.fromEntries(Object.entries(preset).filter(([, count]) => count > 0));
    assert.deepEqual(cards, (await other.view()).state.play.setting.deck);
  }

  await press(page, "Choose your role and your rivals");
  await page.locator(".dialog summary").click();
  await page.getByLabel("Deck").selectOption("for 4");
  await press(page, "Werewolf: one fewer");
  await press(page, "Fox: one more");
  await page.getByRole("radio", { name: "Fox" }).check();
  await page.locator(".dialog .actions .primary").click();
  await page.getByText("The deck has no werewolf. Add at least one.").waitFor();
  await look(page, "options");
  await press(page, "Werewolf: one more");
  await page.locator(".dialog .actions .primary").click();
  const { you, setting } = await until(room, (_, view) => view.number === 2);
  assert.equal(you.role, "fox");
  assert.deepEqual(setting.deck, { villager: 2, seer: 1, werewolf: 1, fox: 1 });
});

test("five phones and bots play through a restart, with no role left in sight", async (t) => {
  const enkai = await start(t);
  const options = { reading_ms: 0, talk_seconds: 3600, vote_seconds: 3600, night_seconds: 3600 };
  const room = await enkai.room({ game: "werewolf", options });
  // Seven pages share one machine, and each draws every line of the bots' talk.
  const patient = { before: (page) => page.setDefaultTimeout(120_000) };
  const [host, screen] = [await room.host(patient), await room.screen(patient)];
  const phones = [];
  for (const name of ["Aoi", "佐藤", "<b>Cho</b>", "Dana", "Bartholomew Fitzgerald"]) {
    const phone = await room.guest(name, patient);
    await press(phone, "Take a seat");
    await phone.getByRole("button", { name: "Give up my seat" }).waitFor();
    phones.push(phone);
  }
  for (let bots = 0; bots < 5; bots++) await room.command({ type: "add_bot", bot: "smart" });
  // Captions pass, so they are noted as they come.
  await screen.locator(".captions").evaluate((captions) => {
    window.told = "";
    const note = () => {
      window.told += captions.textContent;
    };
    new MutationObserver(note).observe(captions, { childList: true });
  });
  const narrates = (words) => screen.waitForFunction((text) => window.told.includes(text), words);
  await press(host, /^Start/);
  await narrates("the first night falls");

  const youOn = async (phone) => (await room.view(phone.token)).state.play.you;
  const enter = (phase) => until(room, (play) => play.phase === phase || play.winner, null);
  async function choose(phone, phase, label) {
    const { targets } = await youOn(phone);
    if (targets.length === 0) return;
    await phone.locator(`.board[data-phase=${phase}] [data-choosing]`).waitFor();
    await faceOf(phone, targets.at(-1)).click();
    await press(phone, label);
    await until(
      room,
      ({ you, phase: now }) => you.chosen !== null || now !== phase || you.targets.length === 0,
      phone.token,
    );
  }

  /** Every living phone has the same words and controls, and its role shows only while held. */
  async function night() {
    const docks = new Set();
    for (const phone of phones) {
      const { act, role } = await youOn(phone);
      if (!act) continue;
      await phone.locator(".board[data-phase=night]").waitFor();
      docks.add(await phone.locator(".dock").evaluate((dock) => dock.outerHTML));
      assert.equal(await phone.locator(".role-card, .known, .tag.true, [data-whisper]").count(), 0);
      assert.doesNotMatch(await phone.locator(".hour").textContent(), ROLE_NAMES);
      await phone.getByRole("button", { name: "Hold to see your role" }).hover();
      await phone.mouse.down();
      assert.equal((await phone.locator(".card-head b").textContent()).toLowerCase(), role);
      await phone.mouse.up();
      assert.equal(await phone.locator(".role-card").count(), 0);
      await choose(phone, "night", /^Name /);
    }
    assert.equal(docks.size, 1);
    await press(host, /^Skip/);
    return enter("talk");
  }

  await look(phones[0], "phone-night");
  await look(screen, "screen-night");
  await night();
  await narrates("Morning has come.");
  await until(room, ({ waiting_for }) => waiting_for.length === phones.length, null);
  await faceOf(phones[1], 2).click();
  await press(phones[1], "Suspect");
  await press(phones[1], "I suspect <b>Cho</b>.");
  await screen.getByText("I suspect <b>Cho</b>.").waitFor({ state: "attached" });
  await look(screen, "screen-talk");
  await look(phones[1], "phone-talk");
  for (const phone of phones) await press(phone, /^Ready to vote/);

  await narrates("It is time to vote.");
  for (const phone of phones.slice(0, 2)) await choose(phone, "vote", /^Vote for /);
  await screen.getByText("7 of 10 have voted").waitFor();
  await enkai.restart();
  await choose(phones[2], "vote", /^Vote for /);
  await screen.getByText("8 of 10 have voted").waitFor();
  await phones[0].getByText("You voted for Jun.").waitFor();

  await press(host, "Show of hands");
  await press(host, "Jun: one more");
  await press(host, "Jun: one more");
  await look(host, "host-hands");
  await press(host, "Close the vote");
  const { days } = await until(
    room,
    (play, view) => play.days[0].ballots.length > 0 && !view.state.paused,
    null,
  );
  const [{ votes, counts }] = days[0].ballots;
  assert.deepEqual(votes.slice(0, 5), [9, 9, 9, null, null]);
  assert.equal(counts[9], votes.filter((vote) => vote === 9).length + 2);
  await screen.locator(".tally").first().waitFor();

  for (let hasSlept = false; ; ) {
    const { turn, closed, state } = await room.view(null);
    const { phase } = state.play;
    if (closed) break;
    if (phase === "night" && !hasSlept) {
      hasSlept = Boolean(await night());
      continue;
    }
    // From here on the phones sleep through their turns, and the bots decide.
    await until(room, ({ waiting_for }) => waiting_for.every((seat) => seat < phones.length), null);
    await room.command({ type: "skip", turn }).catch(({ status }) => assert.equal(status, 409));
  }

  const { winner, players } = await enter("over");
  await screen
    .locator(".news", { hasText: winner === "village" ? "village wins" : "wolves win" })
    .waitFor();
  const revealed = await screen.locator(".village .tag.true").allTextContents();
  assert.deepEqual(
    revealed.map((role) => role.toLowerCase()),
    players.map(({ role }) => role),
  );
  await look(screen, "screen-over");
  await press(host, "See the whole story");
  await host.locator(".cast").waitFor();
  await look(host, "host-recap");
  await press(host, "Play again");
  await until(room, (_, view) => view.number === 2, null);
});
