// The home page's words, in English.

import { messages } from "../../shared/messages.js";

/** The home page, and the operator's. */
export const home = messages({
  tagline: "Party games for one laptop and a room full of phones.",
  host: "Host a party",
  host_text: "Put a QR code on the big screen, and guests join from their phones.",
  open_file: "Open a party’s file",
  extras: "Title and first game",
  title: "Title (optional)",
  title_example: "Ken and Misa’s wedding",
  first_game: "First game",
  first_game_hint: "You can switch games at any time",
  alone: "Play alone",
  alone_text: "Against the computer, right now.",
  resume: "Resume",
  back_to_party: "Back to your party",
  untitled: "Untitled party",
  rehearsal: "Rehearsal · {code}",
  as_host: "Host · {code}",
  as_guest: "Guest · {code}",
  room_code: "Invited? Enter the room code",
  join: "Join",
  stored: "Stored parties",
  none_stored: "No parties are stored.",
  operator_link:
    "Open this page from the operator’s link, which Enkai prints in its terminal when it starts.",
  guests: "{count} {count|guest|guests}",
  damaged: "Cannot be read",
  open: "Open",
  new_link: "New host link",
  new_link_text:
    "The host link now in use stops working, and the console opens in this browser. Guests are not affected.",
  new_link_yes: "Issue it",
});

/** The page for printing, when it has nothing to show. */
export const print = messages({
  host_only: "Open this page from the host’s console.",
  nothing: "The open game has nothing to print.",
});
