// An evening's prizes: 21 of them, for 120 guests, over three games and the desk.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { audit, confirm, press, shot, start } from "./harness/index.js";

const PRIZES = [
  ...["旅行券", "和牛", "掃除機", "ワイン", "メロン", "お米"].map((name) => ({ name })),
  { name: "入浴剤", quantity: 5 },
  { name: "タオル", quantity: 10 },
];
const PHONES = ["佐藤 葵", "鈴木 蓮", "高橋 澪", "田中 陽"];
const LIST = Array.from({ length: 116 }, (_, index) => ({
  name: `社員${101 + index}`,
  group: `${1 + (index % 12)}卓`,
}));

test("21 prizes go to 120 guests, and the download agrees with the screen", async (t) => {
  const enkai = await start(t);
  const room = await enkai.room({ game: "janken", title: "忘年会", options: { winners: 4 } });
  const joined = [];
  for (const name of PHONES) joined.push(await room.join(name));
  await room.command({ type: "add_list", guests: LIST });
  await room.command({ type: "give_paper" });
  await room.command({ type: "set_prizes", prizes: PRIZES });
  const [host, screen] = await Promise.all([room.host(), room.screen()]);
  const due = async () => (await room.view()).ledger.due;
  const awards = async () => (await room.api("/awards")).awards;
  const next = host.getByRole("region", { name: "The next prize" });
  /** The winners and prizes that the hall has read. */
  const seen = [];
  async function seeLatest() {
    const { name, prize_name } = (await awards()).pop();
    await screen.locator(".prize-win", { hasText: name }).getByText(prize_name).waitFor();
    seen.push([name, prize_name]);
  }
  const step = (name, run) => run().then(() => t.diagnostic(name));

  await step("janken: a tie goes by lot, and an absent winner is passed over", async () => {
    // With as many places as players, and no throw, all four win together.
    for (const _ of ["start", "reveal"]) await room.command({ type: "next" });
    await next.getByText("4 tie for 1st").waitFor();
    await audit(host);
    await shot(host, "ledger-tie");
    await press(next, "Settle by lot");
    await screen.getByText("Drawing lots for the tie").waitFor();
    await shot(screen, "ledger-tie-lot");
    await next.getByText(/^1st: /).waitFor();
    const first = screen.locator(".prize-win .plaque", { hasText: "1st" });
    await first.getByText((await due()).winners[0].name).waitFor();
    await shot(screen, "ledger-tie-order");
    await press(next, "Not here");
    for (const [index, { name: prize }] of PRIZES.slice(0, 3).entries()) {
      await next.getByText(new RegExp(`^${index + 2}\\w\\w: `)).waitFor();
      await press(next, `Give “${prize}”`);
      await screen.locator(".prize-win").getByText(prize).waitFor();
      await seeLatest();
    }
    await press(host, "Finish");
    await host.locator(".strip[data-closed]").waitFor();
  });

  await step("bingo gives ten, and passes over those who have one", async () => {
    await room.command({ type: "open", game: "bingo" });
    while ((await awards()).length < 13) {
      await room.command({ type: (await due()) ? "next" : "draw" });
    }
    await seeLatest();
    await room.command({ type: "close" });
  });

  await step("an award of the closed janken is corrected", async () => {
    const holders = (await awards()).map(({ name }) => name);
    const heir = LIST.find(({ name }) => !holders.includes(name)).name;
    const record = await room.api("/games/1/record");
    await press(host, "Prizes");
    await press(host.locator(".awards li", { hasText: "旅行券" }), "Correct");
    await host.getByRole("radio", { name: "Give it to somebody else" }).check();
    await audit(host);
    await confirm(host, "Go ahead");
    await host.getByLabel("Who gets it").fill(heir);
    await host.getByRole("radio", { name: heir }).check();
    await audit(host);
    await confirm(host, "Go ahead");
    await host.locator(".awards li", { hasText: heir }).getByText("Game 1").waitFor();
    assert.deepEqual(await room.api("/games/1/record"), record);
  });

  await step("the raffle gives the last eight", async () => {
    await room.command({ type: "open", game: "raffle" });
    await press(host, "Game");
    await press(host, "Start the raffle");
    await press(host, "Draw all 8 at once");
    const plaques = screen.locator(".raffle .plaque b");
    await plaques.nth(7).waitFor({ state: "attached" });
    seen.push(...(await plaques.allTextContents()).map((name) => [name, "タオル"]));
    await press(host, "Prizes");
  });

  await step("the desk hands a prize over, until its link is revoked", async () => {
    await press(host, "Make a link for the desk");
    const link = new URL(await host.getByRole("textbox", { name: "The desk’s link" }).inputValue());
    await host.keyboard.press("Escape");
    const look = { device: "phone", language: "ja" };
    const desk = await enkai.page(link.pathname + link.hash, look);
    await desk.getByText("21件中0件が受け取り済み").waitFor();
    await shot(desk, "ledger-desk");
    const { name } = (await awards())[1];
    await desk.getByRole("searchbox").fill(name.replace(" ", ""));
    await desk.getByRole("button", { name: "引き換える" }).dblclick();
    await desk.getByText("21件中1件が受け取り済み").waitFor();
    await audit(desk);
    await host.getByText("1 of 21 collected").waitFor();
    await audit(host);
    await shot(host, "ledger-tab");

    await press(host, "Revoke the link");
    await confirm(host, "Revoke the link");
    await desk.getByText("この引き換え所のリンクは使えません").waitFor();
  });

  await step("the download has what the console lists and the hall saw", async () => {
    const [saved] = await Promise.all([
      host.waitForEvent("download"),
      press(host, "The same as CSV"),
    ]);
    const lines = readFileSync(await saved.path(), "utf8")
      .trim()
      .split("\r\n");
    const rows = lines.slice(1).map((line) => line.split(","));
    const listed = await host.locator(".awards li").evaluateAll((items) =>
      items.reverse().map((item) => ({
        text: item.querySelector("p").textContent,
        status: item.hasAttribute("data-withdrawn")
          ? "Taken back (mistake)"
          : item.querySelector(".badge").hidden
            ? "Not collected"
            : "Collected",
      })),
    );
    assert.deepEqual([rows.length, listed.length], [22, 22]);
    rows.forEach(([prize, , status, , award, name], index) => {
      assert.match(listed[index].text, new RegExp(`${name}.*${prize}Award ${award} `));
      assert.equal(listed[index].status, status);
    });
    const winners = rows.filter(([, quantity]) => quantity === "1").map((row) => row[5]);
    assert.equal(new Set(winners).size, 21);
    const pairs = rows.map((row) => `${row[5]} ${row[0]}`);
    assert.deepEqual([seen.length, seen.filter((it) => !pairs.includes(it.join(" ")))], [12, []]);
    const [absent] = (await room.api("/awards")).away;
    assert(PHONES.includes(absent.name) && !winners.includes(absent.name));
  });
});

test("the screen shows a tie's lot to its end, after an award was taken back", async (t) => {
  const enkai = await start(t);
  const room = await enkai.room({ game: "janken", options: { winners: 4 } });
  for (const name of PHONES) await room.join(name);
  await room.command({ type: "set_prizes", prizes: PRIZES });
  for (const _ of ["start", "reveal"]) await room.command({ type: "next" });
  await room.command({ type: "give_prize", guest: 1, prize: 1 });
  await room.command({ type: "withdraw_award", award: 1, reason: "absent" });
  const screen = await room.screen();
  await room.command({ type: "part_tie", rank: 1 });
  await screen.getByText("Drawing lots for the tie").waitFor();
  await room.join("Late");
  const { order } = (await room.view()).ledger.parted;
  await screen.locator(".prize-win .plaque").nth(2).waitFor();
  assert.deepEqual(
    await screen.locator(".prize-win .plaque").allTextContents(),
    order.map(({ name }, index) => `${name}${["1st", "2nd", "3rd"][index]} place`),
  );
  await audit(screen);
});
