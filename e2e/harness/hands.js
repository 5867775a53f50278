// What a person does to a page.

import assert from "node:assert/strict";

const MAX_TABS = 100;

/** Clicks the button with exactly this name, in a page or a part of one. */
export const press = (within, name) => within.getByRole("button", { name, exact: true }).click();

/** Presses a button of the topmost dialog, and waits for that dialog to close. */
export async function confirm(page, name) {
  const topmost = page.getByRole("dialog").last();
  // It may still be on its way, above another.
  await topmost.getByRole("button", { name, exact: true }).waitFor();
  const dialog = await topmost.elementHandle();
  await press(topmost, name);
  await dialog.waitForElementState("hidden");
}

/** Reaches a control by the Tab key alone. */
export async function tabTo(control) {
  await control.waitFor();
  for (let tabs = 0; tabs < MAX_TABS; tabs++) {
    if (await control.evaluate((element) => element === document.activeElement)) return;
    await control.page().keyboard.press("Tab");
  }
  assert.fail(`Tab does not reach ${control}`);
}

/** Presses a control as somebody without a pointer would. */
export async function pressByKey(control) {
  await tabTo(control);
  await control.page().keyboard.press("Enter");
}

/**
 * For `addInitScript`: a guest who has typed `name` the moment that there is a field for it.
 * `window.arrivedAt` is then the time from the link to the game, and `window.arrive` is told.
 */
export function typeAtOnce(name) {
  new MutationObserver((_, observer) => {
    const field = document.querySelector(".door form input");
    if (field && !field.value) Object.assign(field, { value: name }).form.requestSubmit();
    if (!document.querySelector(".stage > .game > *")) return;
    observer.disconnect();
    window.arrivedAt = performance.now();
    window.arrive?.();
  }).observe(document, { childList: true, subtree: true });
}
