// What one guest in two hundred tries, and what the host does about it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { audit, confirm, press, start } from "./harness/index.js";

const PHONE = { device: "phone" };
const isIn = (page, name) => page.locator("header").getByRole("button", { name }).waitFor();
const openGuests = (host) => host.getByRole("button", { name: /^Guests/ }).click();
const times = (count, make) =>
  Promise.all(Array.from({ length: count }, (_, index) => make(index)));
const appeal = (room, who, index) =>
  room.api("/appeals", { token: null, body: { ...who, token: `${index}`.padStart(32, "0") } });

test("four presses clear 300 false guests out of a party of 100, after ten seconds", async (t) => {
  const enkai = await start(t);
  const room = await enkai.room({ game: "bingo" });
  await times(100, (index) => room.join(`Guest ${index}`));
  const host = await room.host({ before: (page) => page.clock.install() });
  await room.join("Spam");
  await times(299, (index) => room.join(`${index ** 3}`));
  const phones = async () => (await room.view()).crowd.phones;

  await openGuests(host);
  await host.getByRole("searchbox").last().fill("spam");
  await host.getByRole("checkbox", { name: "Spam" }).check();
  await press(host, "Select all after");
  await press(host, "Remove 300");

  await press(host, "Keep them");
  await host.clock.runFor(11_000);
  assert.equal(await phones(), 400);
  await audit(host);
  await press(host, "Remove 300");
  await host.getByRole("timer").getByText("Removing 300 guests in").waitFor();
  assert.equal(await phones(), 400);
  await host.clock.runFor(10_000);
  await host.getByText("Removed 300 guests").waitFor();
  const { guests } = await room.api("/guests?limit=1000");
  assert.equal(guests.length, 100);
  assert(guests.every(({ name }) => name.startsWith("Guest ")));

  await room.command({ type: "add_head_count", count: 5 });
  await host.getByRole("combobox", { name: "Show" }).selectOption("Joined in the last 2 min");
  await press(host, "Select all 100");
  await host.getByRole("button", { name: "Remove 100" }).waitFor();
});

test("while a prankster has codes paused and floods the host, a real guest still gets back in", async (t) => {
  const enkai = await start(t);
  const room = await enkai.room({ game: "bingo" });
  const aki = await room.join("Aki");
  const { code } = (await room.view(aki.token)).you;
  await times(4, (index) => appeal(room, { guest: aki.guest }, index));
  const guess = () => room.api("/guests", { token: null, body: { code: "1" } }).catch((it) => it);
  await times(100, guess);
  // The limit forgives one guess a second, so the prankster takes the next just ahead of the phone.
  async function forestall(route) {
    await times(30, guess);
    while ((await guess()).code === "too_fast") await sleep(10);
    await route.continue();
  }
  const before = (page) => page.route("**/guests", forestall);
  const phone = await enkai.page(`/j/${room.code}#code=${code}`, { ...PHONE, before });
  await phone.getByRole("dialog", { name: "Codes are paused" }).waitFor();
  await press(phone, "Ask the host");
  const number = await phone.locator(".appeal").innerText();
  await times(250, (index) => appeal(room, { guest: aki.guest }, 4 + index));

  const host = await room.host(PHONE);
  await host.getByText("255 are waiting in all").waitFor();
  await press(host, "See all");
  const queue = host.getByRole("dialog");
  await queue.getByRole("searchbox").fill(number);
  await queue.getByRole("button", { name: "Next" }).waitFor({ state: "hidden" });
  await audit(host);
  await press(queue.locator(".notice", { hasText: number }), "Approve");
  await isIn(phone, "Aki");
  assert.notEqual((await phone.getByText("Your code").innerText()).match(/\d+/)[0], code);
});

test("the host admits only the list, then only those approved", async (t) => {
  const enkai = await start(t);
  const room = await enkai.room({ game: "bingo" });
  await room.command({ type: "add_list", guests: [{ name: "Ann" }, { name: "Ben" }] });
  const host = await room.host();
  async function admit(choice, hint) {
    await host.getByLabel("Who may join").selectOption(choice);
    await host.getByText(hint).waitFor();
  }
  await openGuests(host);
  await admit("Only names on the list", "Guests pick their name");
  const phone = await enkai.page(`/j/${room.code}`, PHONE);
  await phone.getByLabel("Your name").fill("Cy");
  await press(phone, "Find me on the list");
  await phone.getByText("Only names on the list can join").waitFor();

  await admit("Only those I approve", "Everyone waits for you");
  await phone.reload();
  await press(phone, "Ann");
  await press(phone, "Yes, join");
  await host.getByText("Ann asks to join").waitFor();
  await press(phone, "Cancel my request");
  await host.getByText("Ann asks to join").waitFor({ state: "detached" });
  await press(phone, "Ben");
  await press(phone, "Yes, join");
  await host.getByText("Ben asks to join").waitFor();
  await room.command({ type: "remove", guest: 2 });
  await host.getByText("Ben asks to join").waitFor({ state: "detached" });
  await press(phone, "Start again");

  await phone.getByLabel("Your name").fill("Cy");
  await press(phone, "Join with the name I typed");
  await phone.locator(".appeal").waitFor();
  await times(2, (index) => appeal(room, { guest: 1 }, index));
  await press(host, "See all");
  await press(host, "Approve all who ask to join");
  await host.getByRole("dialog", { name: "Let 1 guest in?" }).waitFor();
  await confirm(host, "Approve");
  await isIn(phone, "Cy");
  await press(host, "Decline all");
  await host.getByRole("dialog", { name: "Decline 2 requests?" }).waitFor();
  await confirm(host, "Decline");
  await host.getByRole("dialog").getByText("Nobody is waiting").waitFor();
});

test("a removed winner's name leaves the screen at once: the game, the finale and a replay", async (t) => {
  const enkai = await start(t);
  const room = await enkai.room({ game: "bingo" });
  const names = ["Rude one", "Rude two", "Rude three"];
  for (const name of names) await room.join(name);
  while ((await room.view()).state.winner_count < names.length)
    await room.command({ type: "draw" });
  await room.command({ type: "close" });
  const screen = await room.screen();
  const showings = [null, { type: "finale" }, { type: "replay", number: 1, step: 999 }];
  for (const [index, where] of [".stage", ".finale", ".replay"].entries()) {
    await room.command({ type: "show", showing: showings[index] });
    const name = screen.locator(where).getByText(names[index]).first();
    await name.waitFor({ state: "attached" });
    await room.command({ type: "remove", guest: index + 1 });
    await name.waitFor({ state: "detached" });
  }
});

test("a removed guest's name leaves the screen when it is a word on the cards", async (t) => {
  const enkai = await start(t);
  const room = await enkai.room({ game: "bingo" });
  const joined = await times(12, (index) => room.join(`Rude ${index}`));
  await room.command({ type: "open", game: "bingo", options: { size: 3, guest_names: true } });
  await room.command({ type: "draw" });
  const screen = await room.screen();
  const word = screen.locator(".stage [data-words]").getByText("Rude").first();
  await word.waitFor({ state: "attached" });
  await room.command({ type: "remove_many", guests: joined.map(({ guest }) => guest) });
  await word.waitFor({ state: "detached" });
});

test("the host's name for a guest stands until the host lets go, and turns no text around", async (t) => {
  const enkai = await start(t);
  const room = await enkai.room({ game: "bingo" });
  const [phone, host] = [await room.guest("\u202eRude"), await room.host()];
  await openGuests(host);
  await press(host, "Rename Rude");
  await host.getByLabel("Name", { exact: true }).fill("علی");
  await confirm(host, "Save");
  await press(phone, "علی");
  await phone.getByText("The host has set your name").waitFor();

  await press(host, "Rename \u2068علی\u2069");
  await host.getByLabel("Lock the name").uncheck();
  await confirm(host, "Save");
  await phone.locator("h1 .icon").waitFor();
  await press(phone, "علی");
  await phone.getByLabel("Your name").fill("Ali");
  await confirm(phone, "Save");
  await isIn(phone, "Ali");
});
