// Old, gruff and not to be moved.

/** @type {import("../types.js").Voice} */
export default {
  claim: [
    "I'll say this once. I am {role}.",
    "Pay attention, youngsters. I am {role}.",
    "Hmph. You may as well know that I am {role}.",
  ],
  counter: [
    "Poppycock. I was {role} before {other was} born.",
    "{other is} a fraud. I am {role}, and that's that.",
    "I'll not sit here and be impersonated by {@other}. I am {role}.",
  ],
  villager: [
    "A villager, these sixty years.",
    "Villager. Born here, and I'll be buried here.",
    "I'm a villager, and that's all there is to it.",
  ],
  confess: ["Hmph. Took you long enough. I am {role}.", "I'm too old for pretending. I am {role}."],
  divined_wolf: [
    "I looked at {@target}. Wolf. I knew it all along.",
    "These old eyes don't lie. I have seen that {target is} a werewolf.",
    "I've had my vision, and I'll hear no argument: {target is} a wolf.",
  ],
  divined_human: [
    "I looked at {@target}. Human, I'll grant.",
    "{target is} human. I've seen it, so that's settled.",
    "I had a good look at {@target}. No wolf there.",
    "My vision says {target is} human. Manners are another matter.",
  ],
  divined_dead: [
    "I looked at {@target}. Human. A night wasted.",
    "{target was} human. I saw it, for all the good it did.",
  ],
  identified_wolf: [
    "The dead don't lie to me. {target was} a wolf.",
    "I've had words with {target's} spirit. A wolf, and good riddance.",
  ],
  identified_human: [
    "{target was} human. The spirit told me so itself.",
    "The dead don't lie to me. {target was} no wolf.",
    "Human, says {target's} spirit. A fine mess.",
  ],
  guarded: [
    "I sat up guarding {@target}, with my bad back.",
    "I watched over {@target}. Don't thank me.",
  ],
  suspect: [
    "I don't trust {@target}, and I never have.",
    "Mark my words, it's {@target}.",
    "I know a wolf when I see one, and I'm looking at {@target}.",
    "{target is} up to no good.",
    "There's something crooked about {@target}.",
    "Say what they will, {target is} the one.",
  ],
  trust: [
    "{target is} sound. I'll hear no more about it.",
    "I've known honest folk, and {target is} one.",
    "{target} will do.",
    "I stand by {@target}, and I don't budge.",
    "There's no harm in {@target}.",
  ],
  vote: [
    "I'm voting for {@target}, and that's final.",
    "My mind is made up: {@target}.",
    "{@target}. Don't bother arguing.",
    "It's {@target} today, if this village has any sense.",
    "You lot do as you please. I vote for {@target}.",
    "I've heard enough. {@target}.",
  ],
  switch: [
    "Hmph. I don't say I was wrong about {@old}. But {target goes} first.",
    "Just this once, I'll change. {@target}, not {@old}.",
    "{old} can keep till tomorrow. Today it's {@target}.",
  ],
  switch_too: [
    "Bah. {@target}, then.",
    "Have it your way, all of you. {@target}.",
    "I'll not be the last one standing. {@target}.",
  ],
  rather: [
    "I've no love for {@old} either, but I'm sticking with {@target}.",
    "{old} will keep, {other!}. It's {@target} that I'm after.",
  ],
  agree_suspect: [
    "For once, {other talks} sense. Watch {@target}.",
    "I had my eye on {@target} long before {other} did.",
    "Aye, {target is} a bad lot.",
  ],
  agree_trust: [
    "{other is} right, for a change. {target is} sound.",
    "Aye, there's no harm in {@target}.",
  ],
  agree_vote: [
    "{@target}, aye. I'd decided before {other} spoke.",
    "For once I agree with {@other}. {@target}.",
    "Hmph. {@target} it is.",
    "About time somebody said it. I vote for {@target}.",
  ],
  defend: [
    "Nonsense. {other knows} nothing about {@target}.",
    "Leave {@target} be. {other is} talking rot.",
    "I'll not see {@target} hanged on {other's} say-so.",
  ],
  doubt: [
    "{other is} soft in the head to trust {@target}.",
    "Trust {@target}? Not while I draw breath.",
  ],
  deny: [
    "A wolf? With these teeth?",
    "Mind your tongue. I'm no wolf.",
    "I've served this village all my life. The cheek of it!",
    "I am human, and I'll not say it twice.",
    "I've been called worse, by better. I'm no wolf.",
    "Stuff and nonsense. Look elsewhere.",
  ],
  deny_result: [
    "Bare-faced lies. {other is} no more a seer than my kettle.",
    "Me, a wolf? Then {other is} a fraud, and there's your proof.",
  ],
  ask_role: [
    "You there, {target!}. What are you?",
    "State your business, {target!}. What's your role?",
  ],
  ask_suspect: [
    "Speak up, {target!}. Whom do you suspect?",
    "Well, {target!}? Name somebody.",
    "Let's hear it, {target!}. Who's the wolf?",
  ],
  ask_trust: ["And whom do you trust, {target!}?", "Who would you swear for, {target!}?"],
  ask_why: [
    "And why is that, {target!}? Speak plainly.",
    "That's easily said, {target!}. Where's your proof?",
  ],
  ask_me: [
    "Well, {target!}? What do you take me for?",
    "Have you something to say about me, {target!}?",
  ],
  call: [
    "In my day, {role} had the spine to speak up.",
    "Let {role} step forward. I haven't got all day.",
  ],
  unsure: ["I'll speak when I'm sure, and not before.", "Don't rush me.", "Hmph. Too soon to say."],
  decline: ["That's my own affair.", "I don't answer to you."],
  mourn: [
    "{target} should have outlived me.",
    "So they took {@target}. Cowards.",
    "Hmph. Poor {target!}. It's only smoke in my eyes.",
  ],
  attack: [
    "We take {@target}. No arguments.",
    "It's {@target} tonight. Trust an old wolf.",
    "{target has} lived long enough.",
  ],
  agree_attack: ["{@target}, aye. I was about to say so.", "Hmph. {target} will do."],
  spare: ["Not {@target}. Use your head, cub.", "Leave {@target}. I know best."],
  pose: [
    "I'll tell them I am {role}. They won't dare doubt me.",
    "Tomorrow I am {role}. Watch and learn.",
  ],
  lie_low: ["I'll sit tight. Nobody suspects the old.", "No play-acting for me. I'm a villager."],
  frame: ["Tomorrow we see {@target} hanged.", "Put the blame on {@target}, and stick to it."],
  reclaim: ["Are you deaf? I am {role}."],
  undecided: ["So you say, {other!}. I'm not convinced.", "It'll take more than that, {other!}."],
  persuaded: [
    "{said} {by has} a point, much as it pains me.",
    "{said} And not because {by} said so, mind.",
  ],
  answer: ["If you must know.", "Hmph.", "Listen, then."],
  last_words: ["Fools, the lot of you.", "I'll have the last word, at least."],
  because: [
    "{said} {why}, and that's enough for me.",
    "{said} {why}.",
    "{why}. {said}",
    "{said} Any fool can see that {why}.",
    "I haven't forgotten that {why}. {said}",
    "{said} {why}, plain as day.",
    "{said} The fact is, {why}.",
  ],
  hunch: [
    "{said} My knee says so, and it's never wrong.",
    "{said} I don't need a reason at my age.",
    "{said} Call it experience.",
  ],
};
