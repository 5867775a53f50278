// The words of the prizes on the screen, in English.

import { messages } from "../../../shared/messages.js";

export const show = messages({
  secret: "Secret prize",
  headline: "Headline prize",
  donor: "Donated by {donor}",
  the_prizes: "The prizes",
  for_winners: "For {count} {count|winner|winners}",
  present: "Present the prizes",
  nothing_to_present: "No prize is left to present.",
  next_prize: "Next prize",
  previous_prize: "Previous",
  end_presenting: "End the presentation",
  and_now: "And now…",
  what_is_it: "What could it be?",
  roulette: "Prize roulette",
  late_lot: "The lot for the rest",
  tie_lot: "Drawing lots for the tie",
  tie_order: "The tie is settled",
  place: "{rank}{rank#st|nd|rd|th} place",
  congratulations: "Congratulations!",
  ticket: "Ticket {award}",
  and_more: "and {count} more",
  winners: "{count} winners",
  say_headline: "And now, the headline prize!",
  say_reel: "Who will it be?",
  say_wheel: "Round it goes!",
  say_unveil: "And the secret prize is…",
  say_order: "The tie is settled. First comes {who}!",
  say_prize: "{prize} goes to {who}!",
  say_lot: "The lot falls to {who}!",
});
