// Steps that bingo's browser tests share.

export const stateOf = async (room, token) => (await room.view(token)).state;

/** Draws through the API until the view of `token` passes `test`, and gives that view's state. */
export async function drawUntil(room, test, token) {
  for (;;) {
    const state = await stateOf(room, token);
    if (test(state)) return state;
    await room.command({ type: "draw" });
  }
}

export const ballName = (ball) => `${"BINGO"[Math.floor((ball - 1) / 15)]} ${ball}`;

/** Waits until a page shows `ball` as the latest. */
export const seeBall = (page, ball) =>
  page
    .locator(".latest:visible")
    .getByRole("img", { name: ballName(ball), exact: true })
    .waitFor();

/** A page's `before`: keeps what it hands to the voice in `spoken`, and each tone's pitch in `pitches`. */
export const listen = (page) =>
  page.addInitScript(() => {
    Object.assign(window, { spoken: [], pitches: [] });
    const [speak, tune] = [speechSynthesis.speak, AudioParam.prototype.setValueAtTime];
    speechSynthesis.speak = (speech) => {
      window.spoken.push(speech.text);
      speak.call(speechSynthesis, speech);
    };
    AudioParam.prototype.setValueAtTime = function (value, time) {
      if (value > 1) window.pitches.push(value);
      return tune.call(this, value, time);
    };
  });
