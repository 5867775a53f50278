// Steps that werewolf's browser tests share.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { audit, shot } from "../harness/index.js";

export const faceOf = (page, seat) => page.locator(".villager").nth(seat);

/** The game as `token` sees it, once `holds` is true of that. */
export async function until(room, holds, token) {
  for (let tries = 0; ; tries++) {
    assert(tries < 1500, `the game never came to ${holds}`);
    const view = await room.view(token);
    if (holds(view.state.play, view)) return view.state.play;
    await sleep(40);
  }
}

export async function look(page, name) {
  await shot(page, `werewolf/${name}`);
  await audit(page);
}
