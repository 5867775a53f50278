// Takes the READMEs' pictures: bingo on the screen, and each game on a phone.

import { join } from "node:path";
import { test } from "node:test";
import { press, start } from "./harness/index.js";
import { ROOT } from "./harness/server.js";

const PARTIES = {
  en: {
    title: "Ken and Misa’s wedding",
    names:
      "Aki,Olivia,Uncle Joe,Hana,Marcus,Yuki,Priya,Grandma Rose,Tom,Sakura,Diego,Emma,Ren,Noah,Mei,Lucas",
  },
  ja: {
    title: "健太と美咲の結婚パーティー",
    names:
      "あき,佐藤 花子,鈴木,ゆうちゃん,髙﨑 健,田中部長,さくら,おばあちゃん,伊藤,れん,渡辺,みお,山本,けんじ,小林,なな",
  },
};
const SETTLE_MS = 2500;

for (const [language, { title, names }] of Object.entries(PARTIES)) {
  test(`pictures in ${language}`, async (t) => {
    const enkai = await start(t);
    const save = (page, name) =>
      page.screenshot({ path: join(ROOT, `docs/images/${name}.${language}.jpg`), quality: 72 });
    const look = { language, device: "phone" };
    const phones = [];
    const snap = async (page) => {
      await page.waitForTimeout(SETTLE_MS);
      phones.push(await page.screenshot());
    };

    const room = await enkai.room({ game: "bingo", title });
    await room.command({ type: "set_address", address: "http://192.168.1.20:7575" });
    const [own, ...others] = names.split(",");
    const guests = [];
    for (const name of others) guests.push(await room.join(name));
    const phone = await room.guest(own, look);
    const isLively = ({ winner_count, reach_count }) => winner_count > 0 && reach_count > 3;
    while (!isLively((await room.view()).state)) await room.command({ type: "draw" });
    await room.command({ type: "draw" });
    const screen = await room.screen({
      language,
      context: { viewport: { width: 1280, height: 720 } },
    });
    await screen.keyboard.press("Shift");
    await screen.locator(".idle .joining svg").waitFor();
    await screen.waitForTimeout(SETTLE_MS);
    await save(screen, "screen");
    await screen.close();
    await phone.reload();
    await phone.locator(".cell").first().waitFor();
    await phone.keyboard.press("Escape");
    await press(phone, /Punch all|まとめて開ける/);
    await snap(phone);

    const village = await enkai.room({
      game: "werewolf",
      alone: true,
      options: { role: "villager", reading_ms: 0 },
    });
    await village.command({ type: "ready" });
    await snap(await village.alone(look));

    await room.command({
      type: "open",
      game: "poker",
      options: { rules: "no-limit", turn_seconds: 0 },
    });
    for (const { token } of [phone, ...guests.slice(0, 2)])
      await room.command({ type: "sit" }, token);
    await room.command({ type: "start" });
    await phone.locator(".game.poker [data-card]").first().waitFor();
    await snap(phone);

    const duel = await enkai.room({ game: "chinchiro", alone: true });
    const dice = await duel.alone(look);
    await duel.command({ type: "throw", bet: 1000 });
    await dice.locator(".result:not(:empty)").waitFor();
    await dice.locator(".captions:empty").waitFor({ state: "attached" });
    await snap(dice);

    const sheet = await enkai.browser.newPage({ viewport: { width: 1560, height: 688 } });
    const images = phones.map(
      (png) => `<img src="data:image/png;base64,${png.toString("base64")}">`,
    );
    await sheet.setContent(`<style>
      body { display: flex; gap: 24px; margin: 24px; background: #f6edd9 }
      img { border-radius: 18px; box-shadow: 0 0 0 4px #05061a }
    </style>${images.join("")}`);
    await save(sheet, "phones");
  });
}
