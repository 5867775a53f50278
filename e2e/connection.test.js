// Pages on a venue's network: restarts, lost answers, dead sockets and none at all.

import assert from "node:assert/strict";
import { test } from "node:test";
import { audit, press, start } from "./harness/index.js";

const LIVE = /\/live$/;

async function party(t) {
  const enkai = await start(t);
  return [enkai, await enkai.room({ game: "chinchiro" })];
}

test("a phone says that it is offline, keeps its code on show, and delivers a tap after a restart", async (t) => {
  const [enkai, room] = await party(t);
  const phone = await room.guest("Aki");
  const { you } = await room.view(phone.token);
  await phone.getByRole("button", { name: "Take a seat" }).waitFor();
  await enkai.kill();
  await phone.getByText("Offline").waitFor();
  await phone.getByText(`Your code ${you.code}`).waitFor();
  await audit(phone);
  await press(phone, "Take a seat");
  await enkai.start();
  await phone.getByRole("button", { name: "Give up my seat" }).waitFor();
  await phone.getByText("Offline").waitFor({ state: "hidden" });
});

test("a command whose answer is lost goes again under its id, and counts once", async (t) => {
  const [, room] = await party(t);
  const host = await room.host();
  const ids = [];
  await host.route("**/commands", async (route) => {
    const command = route.request().postDataJSON();
    if (ids.push(command.id) > 1) return route.continue();
    await room.command(command);
    await route.abort();
  });
  const answered = host.waitForResponse("**/commands");
  await press(host, "Add a bot");
  assert.equal((await answered).status(), 200);
  assert.deepEqual(ids, [ids[0], ids[0]]);
  assert.equal((await room.view()).state.seats.length, 1);
});

test("where no socket can be held, a phone plays by asking for the view", async (t) => {
  const [, room] = await party(t);
  const before = (page) => page.routeWebSocket(LIVE, (socket) => socket.close());
  const phone = await room.guest("Aki", { before });
  await press(phone, "Take a seat");
  await room.command({ type: "add_bot" });
  await phone.getByText("2 of 10 seats").waitFor();
  assert(await phone.getByText("Offline").isHidden());
});

test("a phone that wakes on a dead socket finds out, catches up, and reloads for a new build", async (t) => {
  const [, room] = await party(t);
  const links = [];
  let build;
  const before = (page) =>
    page.routeWebSocket(LIVE, (socket) => {
      const link = { isDead: false };
      links.push(link);
      socket.connectToServer().onMessage((text) => {
        const frame = JSON.parse(text);
        if (!link.isDead) socket.send(JSON.stringify({ ...frame, build: build ?? frame.build }));
      });
    });
  const phone = await room.guest("Aki", { before });
  const wake = () => phone.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await phone.getByText("0 of 10 seats").waitFor();
  links[0].isDead = true;
  await room.command({ type: "add_bot" });
  await wake();
  await phone.getByText("1 of 10 seats").waitFor();

  const reloaded = phone.waitForEvent("load");
  build = "newer";
  await wake();
  await reloaded;
  await phone.getByText("1 of 10 seats").waitFor();
});
