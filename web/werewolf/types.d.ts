// Short names for what the server sends.

import type { WerewolfTableView } from "../api.js";
import type { Room as AnyRoom, Started, ViewOf } from "../shared/types.js";

export type {
  WerewolfBallot as Ballot,
  WerewolfDay as Day,
  WerewolfDeck as Deck,
  WerewolfLine as Line,
  WerewolfMenu as Menu,
  WerewolfNight as Night,
  WerewolfOptions as Options,
  WerewolfReason as Reason,
  WerewolfRecap as Recap,
  WerewolfRole as Role,
  WerewolfSentence as Sentence,
  WerewolfSpeechInput as Speech,
  WerewolfYou as You,
} from "../api.js";

export type State = Started<WerewolfTableView>;
export type View = ViewOf<State>;
export type Room = AnyRoom<State>;
