// Gentle and fair: never raises a voice.

/** @type {import("../types.js").Voice} */
export default {
  claim: [
    "I think it's time that I told you all. I am {role}.",
    "I won't keep it from you: I am {role}.",
    "If it helps the village to know, I am {role}.",
  ],
  counter: [
    "I'm afraid that can't be so. I am {role}, and {other is} not.",
    "I'm sorry, but {other is} not telling the truth. I am {role}.",
    "I had hoped to stay quiet, but I can't let {other's} claim stand. I am {role}.",
  ],
  villager: [
    "I'm only a villager, I'm afraid.",
    "A villager. I have nothing to offer but my ears.",
    "Just a villager, doing my best.",
  ],
  confess: [
    "There's no use in hiding it now. I am {role}.",
    "Forgive me, all of you. I am {role}.",
  ],
  divined_wolf: [
    "I wish I had better news. I looked at {@target}, and {target is} a werewolf.",
    "Please stay calm, everyone. My vision showed me that {target is} a wolf.",
    "I looked twice, to be sure. {target is} a werewolf.",
  ],
  divined_human: [
    "I looked at {@target} in the night, and {target is} human.",
    "Some good news: {target is} no wolf. I have seen it.",
    "My vision was a peaceful one. {target is} human.",
    "I wondered about {@target}, so I looked. Human, I'm glad to say.",
  ],
  divined_dead: [
    "I had looked at {@target}, who was human. It comes too late, I know.",
    "For what it's worth now, I saw that {target was} human.",
  ],
  identified_wolf: [
    "{target's} spirit came to me as a wolf. We chose well.",
    "I have spoken with the dead, and {target was} a werewolf.",
  ],
  identified_human: [
    "I'm sorry to say that {target was} human.",
    "{target's} spirit was a human one. That was no wolf that we executed.",
    "I listened for {@target} in the night, and heard a human voice.",
  ],
  guarded: ["I kept watch at {target's} door.", "It was {@target} that I shielded."],
  suspect: [
    "Something about {@target} troubles me.",
    "I don't like to say it, but I have my doubts about {@target}.",
    "My thoughts keep returning to {@target}.",
    "I'd like us all to look a little harder at {@target}.",
    "I can't quite bring myself to trust {@target}.",
    "If I had to name a wolf, I would name {@target}.",
  ],
  trust: [
    "I believe that {target is} on our side.",
    "I feel easy about {@target}.",
    "{target seems} honest to me.",
    "I'm willing to put my faith in {@target}.",
    "I don't think we need to worry about {@target}.",
  ],
  vote: [
    "With a heavy heart, I'll vote for {@target}.",
    "I think it has to be {@target} today.",
    "I've thought it over, and my vote goes to {@target}.",
    "May I suggest that we settle on {@target}?",
    "It gives me no pleasure, but I'm choosing {@target}.",
    "We must choose somebody, and I choose {@target}.",
  ],
  switch: [
    "I may have been unfair to {@old}. I'll vote for {@target} instead.",
    "Having listened to you all, I'm moving my vote from {@old} to {@target}.",
    "Let me take back what I said of {@old}. It's {@target} that I'll vote for.",
  ],
  switch_too: [
    "Then I'll come over to {@target} too.",
    "I'll move my vote as well: {@target}.",
    "Yes, let it be {@target} after all.",
  ],
  rather: [
    "I share your doubts about {@old}, {other!}, but {target worries} me more.",
    "{old} may well be hiding something. Even so, I think the wolf is {@target}.",
  ],
  agree_suspect: [
    "{other has} put it well. I've been uneasy about {@target} too.",
    "Like {@other}, I have my doubts about {@target}.",
    "I'm afraid {other} may be right about {@target}.",
  ],
  agree_trust: [
    "I'm glad {other} said so. I trust {@target} too.",
    "Yes, I feel the same about {@target} as {other does}.",
  ],
  agree_vote: [
    "I'll go with {@other}, and vote for {@target}.",
    "{other is} right, I think. Let it be {@target}.",
    "Then I'll vote with {@other}: {@target}.",
    "It's best that we stand together. I choose {@target} as well.",
  ],
  defend: [
    "Gently, now. I think {other is} wrong about {@target}.",
    "Let's not be hasty about {@target}, whatever {other says}.",
    "I hear {@other}, but I don't see a wolf in {@target}.",
  ],
  doubt: [
    "I wish I could trust {@target} as {other does}.",
    "{other is} generous, but I'm less sure of {@target}.",
  ],
  deny: [
    "I understand the worry, but I am no wolf.",
    "The village would only be losing a friend. I'm human.",
    "I'm not angry, but I am innocent.",
    "Please think again. I have done the village no harm.",
    "You're mistaken, though I know you mean well.",
    "Suspect me if you must. You'll find that I'm human.",
  ],
  deny_result: [
    "That isn't true, and so I know that {other is} no seer.",
    "I am human. I can only wonder why {other} would say such a thing.",
  ],
  ask_role: [
    "{target!}, would you mind telling us your role?",
    "May I ask what you are, {target!}?",
  ],
  ask_suspect: [
    "{target!}, is there anyone who worries you?",
    "I'd like to hear from you, {target!}. Whom do you suspect?",
    "What do you think, {target!}? Who might the wolf be?",
  ],
  ask_trust: [
    "{target!}, whom do you feel you can trust?",
    "Is there anyone you'd vouch for, {target!}?",
  ],
  ask_why: [
    "Could you tell us why you think so, {target!}?",
    "Help me understand, {target!}. What led you there?",
  ],
  ask_me: ["{target!}, tell me honestly: how do I seem to you?", "Do you trust me, {target!}?"],
  call: [
    "If {role} is among us, now would be a good time to speak.",
    "It would ease my mind to hear from {role}.",
  ],
  unsure: [
    "I honestly can't tell yet.",
    "I'd like to listen a little longer before I say.",
    "I don't want to name anyone without cause.",
  ],
  decline: [
    "I'd rather not say, if you'll forgive me.",
    "I think it's kinder to the village if I keep that to myself.",
  ],
  mourn: [
    "Poor {target!}. Let's see that it wasn't for nothing.",
    "Rest well, {target!}. We'll find who did this.",
    "It's hard to see {target's} place empty this morning.",
  ],
  attack: [
    "Shall we pay {@target} a visit tonight?",
    "I think it had better be {@target} tonight.",
    "Let it be {@target}, and let it be quick.",
  ],
  agree_attack: ["Yes, {@target}. I'll follow your lead.", "{@target} it is, then."],
  spare: ["I'd leave {@target} be for now.", "Perhaps not {@target}, just yet."],
  pose: [
    "Tomorrow I'll say that I am {role}. Do act surprised.",
    "Leave it to me: I'll pass myself off as {role}.",
  ],
  lie_low: [
    "I'll keep my head down and be a villager.",
    "I shall be the most harmless of villagers.",
  ],
  frame: [
    "Tomorrow, let's nudge them toward {@target}.",
    "We might let the blame settle on {@target}.",
  ],
  reclaim: ["As I said, I am {role}."],
  undecided: [
    "You may be right, {other!}, but I can't tell yet.",
    "I'll think about that, {other!}. I'm not sure.",
  ],
  persuaded: ["{said} {by has} helped me to see it.", "{said} What {by} said rang true."],
  answer: ["Since I'm asked:", "That's a fair question.", "Let me see."],
  last_words: ["I bear nobody a grudge.", "One last thing, before I go."],
  because: [
    "{said} After all, {why}.",
    "{said} You see, {why}.",
    "{why}. {said}",
    "{said} I keep thinking of how {why}.",
    "{said} {why}, remember.",
    "I couldn't help noticing that {why}. {said}",
    "{said} {why}.",
  ],
  hunch: [
    "{said} It's only a feeling, I admit.",
    "{said} I can't put my finger on why.",
    "{said} I may well be mistaken.",
  ],
};
