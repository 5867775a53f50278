// The parts of the evening for which a prize can be kept.

/** @import { KeptFor } from "../../api.js" */
/** @import { Room } from "../../shared/types.js" */
import { loadSheet, ownRules } from "../../evening/programme/changes.js";
import { optionsOf } from "../../shared/about.js";
import { games } from "../../shared/picker.js";
import { setupOf } from "../../shared/setup.js";
import { editor as t } from "./messages/local.js";

/**
 * @typedef {object} Occasions
 * @property {(KeptFor | undefined)[]} all
 * @property {(kept?: KeptFor | null) => string} label
 */

/** @type {(room: Room) => Promise<Occasions>} */
export async function occasions(room) {
  const [offered, { programme }] = await Promise.all([games(), loadSheet(room)]);

  /** The game, and its stages if the rules in force or an item's give it several. @type {(game: string) => Promise<KeptFor[]>} */
  async function within(game) {
    const { stageCount } = await optionsOf(game);
    const planned = programme.items.flatMap((item) => ownRules(item, game) ?? []);
    const rules = stageCount && [(await setupOf(room, game)).options, ...planned];
    const count = rules ? Math.max(...rules.map(stageCount)) : 1;
    const stages = count > 1 ? [...Array(count).keys()] : [];
    return [undefined, ...stages].map(
      (stage) => /** @type {KeptFor} */ ({ type: "game", game, stage }),
    );
  }

  const inGames = await Promise.all(offered.map(({ name }) => within(name)));
  return {
    all: [undefined, ...inGames.flat(), { type: "finale" }, { type: "later" }],
    label(kept) {
      if (kept?.type !== "game") return t(`kept_${kept?.type ?? "nowhere"}`);
      const game = offered.find(({ name }) => name === kept.game)?.t("name") ?? kept.game;
      if (typeof kept.stage !== "number") return game;
      return t("kept_stage", { game, stage: kept.stage + 1 });
    },
  };
}
