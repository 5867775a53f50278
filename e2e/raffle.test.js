// A raffle with a console, a screen and a phone, and the show that every game shares.

import assert from "node:assert/strict";
import { test } from "node:test";
import { audit, confirm, press, shot, start } from "./harness/index.js";

const standing = async (room) => (await room.api("/awards")).awards.filter((it) => it.standing);

test("a list with no phones is drawn, with an absent winner and a surprise prize", async (t) => {
  const enkai = await start(t);
  const room = await enkai.room({ game: "raffle", title: "Spring party" });
  const [host, screen] = await Promise.all([room.host(), room.screen()]);
  await press(host, "Draw 1 winner");
  await host.locator(".toast", { hasText: "No prizes are listed." }).waitFor();

  const guest = (_, index) => ({
    name: `Alexandra Hasegawa ${index}`,
    group: `${1 + (index % 3)}`,
  });
  await room.command({ type: "add_list", guests: Array.from({ length: 36 }, guest) });
  const prizes = [{ name: "Afternoon tea for two", quantity: 11, donor: "Ms Sato" }];
  await room.command({ type: "set_prizes", prizes });
  await press(host, "Draw among everyone on the list");
  await host.getByRole("heading", { name: "36 in the draw" }).waitFor();
  await press(host, "Change the draw");
  await host.getByRole("checkbox", { name: "Table 2" }).check();
  await shot(host, "raffle-setup");
  await confirm(host, "Save");
  await press(host, "Start the raffle");
  await screen.getByText("12 in the draw").waitFor();
  await shot(screen, "raffle-prize");

  await press(host, "Draw all 11 at once");
  await screen.locator(".prize-win .plaque").first().waitFor();
  await shot(screen, "raffle-won-many");
  const [absent] = await standing(room);
  await press(host.locator(".drawn li").last(), "Not here");
  await confirm(host, "Draw again");
  await screen.locator(".prize-win .to-winner").getByText("Ticket 12").waitFor();
  await screen.locator(".prize-win").click();
  const winners = await standing(room);
  assert.deepEqual([...new Set(winners.map(({ group }) => group))], ["2"]);
  assert(winners.every(({ guest }) => guest !== absent.guest));
  await screen.locator(".raffle .plaque b").getByText(winners[10].name, { exact: true }).waitFor();
  assert.deepEqual(
    await screen.locator(".raffle .plaque b").allTextContents(),
    winners.map(({ name }) => name),
  );
  for (const [name, page] of Object.entries({ host, screen })) {
    await shot(page, `raffle-board-${name}`);
    await audit(page);
  }

  await press(host, "Add a surprise prize");
  await host.getByRole("textbox", { name: "Prize" }).fill("The director's watch");
  await confirm(host, "Put it on the screen");
  await screen.locator(".raffle .showcase").getByText("The director's watch").waitFor();
  await host.getByText("nobody is left to draw").waitFor();

  await press(host, "Edit the prizes");
  await host.getByRole("textbox", { name: "Count" }).first().fill("4");
  await press(host, "Save");
  await host.getByText("11 of “Afternoon tea for two” have gone").waitFor();
  await press(host, "Save anyway");
  await host.getByRole("dialog").first().waitFor({ state: "detached" });
  assert.equal((await standing(room)).length, 11);
});

test("a secret headline prize is unveiled, and its ticket lasts into the next game", async (t) => {
  const enkai = await start(t);
  const room = await enkai.room({ game: "raffle", title: "営業部 忘年会" });
  const prize = { name: "京都 ペア旅行券", donor: "山田社長", secret: true, headline: true };
  await room.command({ type: "set_prizes", prizes: [prize] });
  await room.command({ type: "add_list", guests: [{ name: "佐藤 花子", group: "7" }] });
  const language = "ja";
  const joined = await room.api("/guests", { token: null, body: { guest: 1 } });
  const phone = await room.phone(joined, { language });
  const screen = await room.screen({ language, device: "hall", motion: true });
  await room.command({ type: "next" });
  await phone.getByText("シークレット景品").waitFor();
  await shot(phone, "raffle-phone");

  // Neither page tells before the build-up is over, however slow this test is.
  const noteTelling = () =>
    new Promise((resolve) => {
      const isTold = () => document.querySelector(".prize-ticket, [data-act=won]");
      const acts = new Set();
      new MutationObserver(() => {
        acts.add(document.querySelector(".prize-win")?.dataset.act);
        if (isTold()) resolve({ at: Date.now(), acts: [...acts].filter(Boolean) });
      }).observe(document.body, { subtree: true, childList: true });
    });
  const telling = [screen, phone].map((page) => page.evaluate(noteTelling));
  await Promise.all([screen, phone].map((page) => page.evaluate(() => {})));
  const drawnAt = Date.now();
  await room.command({ type: "next" });
  const [onScreen, onPhone] = await Promise.all(telling);
  assert.deepEqual(onScreen.acts, ["headline", "reel", "unveil", "won"]);
  assert(onPhone.at - drawnAt >= 9900);
  assert.match(
    await screen.locator(".prize-win").textContent(),
    /京都 ペア旅行券.*山田社長.*佐藤 花子さん.*テーブル7.*引換券 1番/,
  );
  await shot(screen, "raffle-won");

  await room.command({ type: "open", game: "janken" });
  await phone.locator(".prize-ticket").waitFor({ state: "detached" });
  await phone.reload();
  await phone.locator(".game.janken").waitFor();
  await phone.locator(".ticket-stub").waitFor();
  await shot(phone, "ticket-stub");
  await press(phone, "引換券：京都 ペア旅行券");
  assert.match(await phone.locator(".prize-ticket").textContent(), /引換券 1番佐藤 花子テーブル7/);
  await audit(phone);
  await shot(phone, "ticket");
  await room.command({ type: "withdraw_award", award: 1, reason: "mistake" });
  await phone.getByText("当選は取り消されました").waitFor();
  await phone.locator(".prize-ticket").waitFor({ state: "detached" });
});

test("a win is shown while the screen still waits for the next game's files", async (t) => {
  const enkai = await start(t);
  const room = await enkai.room({ game: "bingo" });
  await room.command({ type: "set_prizes", prizes: [{ name: "Tea" }] });
  await room.join("Ada");
  const screen = await room.screen();
  await room.command({ type: "draw" });
  await screen.locator(".game.bingo .main-scene").waitFor();
  let deliver;
  const delivery = new Promise((resolve) => (deliver = resolve));
  await screen.route(/raffle\/screen\.js/, (route) => delivery.then(() => route.continue()));
  await room.command({ type: "open", game: "raffle" });
  await room.command({ type: "draw" });
  await screen.locator(".prize-win", { hasText: "Ada" }).getByText("Tea").waitFor();
  deliver();
  await screen.locator(".game.raffle").waitFor({ state: "attached" });
});
