// Loud and quick to accuse.

/** @type {import("../types.js").Voice} */
export default {
  claim: [
    "Listen up! I'm {role}!",
    "No sense hiding. I'm {role}, and let the wolves come!",
    "Right, cards on the table. I'm {role}!",
  ],
  counter: [
    "Liar! I'm {role}, not {@other}!",
    "Hold it right there! {other is} a fake. I'm {role}!",
    "Ha! The nerve of {@other}! I'm {role}, the real one!",
  ],
  villager: [
    "Villager! Got a problem with that?",
    "Plain villager, and proud of it!",
    "I'm a villager. No tricks, just lungs!",
  ],
  confess: [
    "Fine! I'm {role}! What are you going to do about it?",
    "Ha! Too late now. I'm {role}!",
  ],
  divined_wolf: [
    "Got one! I looked at {@target}, and {target is} a wolf!",
    "Caught! {target is} a werewolf. I saw it with my own eyes!",
    "Fangs and all! My vision says {target is} a wolf!",
  ],
  divined_human: [
    "I checked {@target}. Human!",
    "No luck: I looked at {@target}, and {target is} human.",
    "Hands off {@target}! I looked, and {target is} clean.",
    "I was sure I'd catch {@target} out. Human, would you believe it!",
  ],
  divined_dead: [
    "Blast it! I looked at {@target}. Human, and now gone!",
    "I checked {@target}: human. Fat lot of good that does now!",
  ],
  identified_wolf: [
    "Yes! The spirit says {target was} a wolf!",
    "We got one! {target was} a werewolf!",
  ],
  identified_human: [
    "Argh! {target was} human!",
    "No good. I called up {target's} spirit, and it's human.",
    "We missed! {target was} no wolf!",
  ],
  guarded: ["I stood guard over {@target} all night!", "Nobody was getting past me to {@target}!"],
  suspect: [
    "{target smells} of wolf to me!",
    "I've got my eye on {@target}!",
    "Am I the only one who sees it? It's {@target}!",
    "{target is} hiding something, I know it!",
    "I don't buy {target's} act for a second!",
    "Something stinks, and it's {@target}!",
  ],
  trust: [
    "{target is} all right in my book!",
    "I'd bet my neck on {@target}!",
    "Anyone who wants {@target} goes through me!",
    "{target is} one of us, no question!",
    "I'm sticking with {@target}!",
  ],
  vote: [
    "Enough talk! I'm voting for {@target}!",
    "It's {@target} today! Who's with me?",
    "My vote's on {@target}, and yours should be too!",
    "Let's get {@target} before it's too late!",
    "{@target}! That's my vote!",
    "No more dithering. Everyone on {@target}!",
  ],
  switch: [
    "Forget {@old}! It's {@target} I want!",
    "Scratch that! Not {@old}. {@target}!",
    "{old} can wait. I'm switching to {@target}!",
  ],
  switch_too: [
    "Me too! I'm switching to {@target}!",
    "Fine, count me in! {@target}!",
    "Right, I'm changing too! Get {@target}!",
  ],
  rather: [
    "{old is} fishy, sure! But I want {@target} first!",
    "We'll get to {@old}, {other!}! Today it's {@target}!",
  ],
  agree_suspect: [
    "That's what I say! {other has} got {target's} number!",
    "{other is} dead right about {@target}!",
    "Yes! {target has} been bugging me too!",
  ],
  agree_trust: ["{other is} right, {target is} solid!", "Too right! I'm with {@target} as well!"],
  agree_vote: [
    "I'm with {@other}! Down with {@target}!",
    "Now we're talking! {@target} it is!",
    "Count me in! One more for {@target}!",
    "{other} said it! I'm voting for {@target} too!",
  ],
  defend: [
    "Rubbish! {other has} got {@target} all wrong!",
    "Oh, lay off {@target}! {other is} barking up the wrong tree!",
    "{@target}? No way! I don't care what {other says}!",
  ],
  doubt: [
    "Trust {@target}? {other} must be joking!",
    "{other is} being played! {target is} no friend of ours!",
  ],
  deny: [
    "Me, a wolf? Say that again, I dare you!",
    "You've got the wrong one! I'm human!",
    "Oh, come on! I'm no wolf!",
    "Hang me, and the wolves will laugh all night!",
    "Point that finger somewhere else!",
    "Wrong, wrong, wrong! I'm on your side!",
  ],
  deny_result: [
    "That's a filthy lie! {other is} a fake!",
    "Me?! Well, now I know one thing: {other is} no seer!",
  ],
  ask_role: ["Out with it, {target!}! What are you?", "Hey, {target!}! What's your role?"],
  ask_suspect: [
    "Speak up, {target!}! Who's the wolf?",
    "{target!}! Give me a name!",
    "Off the fence, {target!}! Who do you suspect?",
  ],
  ask_trust: ["So who do you trust, {target!}?", "{target!}! Whose side are you on?"],
  ask_why: ["Oh yeah, {target!}? Why's that?", "Back it up, {target!}! What have you got?"],
  ask_me: [
    "Say it to my face, {target!}. What do you think of me?",
    "{target!}! Do you trust me or not?",
  ],
  call: ["Come on, where's {role}? Show yourself!", "We need {role} out here, now!"],
  unsure: [
    "I don't know yet, and it's driving me mad!",
    "Give me a minute, will you!",
    "Beats me! For now.",
  ],
  decline: ["None of your business!", "With wolves listening? Not a chance!"],
  mourn: [
    "They got {@target}! Somebody's going to pay!",
    "Not {@target}! Curse those wolves!",
    "I'll avenge you, {target!}. I swear it!",
  ],
  attack: [
    "I'm starving. Let's get {@target}!",
    "{@target}, tonight. No arguments!",
    "I've had enough of {@target}. Dinner time!",
  ],
  agree_attack: ["{@target}! Now you're talking!", "Good. I get first bite of {@target}!"],
  spare: ["Not {@target}! What a waste of a night!", "Forget {@target}. We can do better!"],
  pose: ["I'll go out there as {role}. Watch me!", "Tomorrow I'm {role}. Back me up!"],
  lie_low: [
    "I'll play the villager, and shout the loudest!",
    "No claims from me. I'll just make noise!",
  ],
  frame: ["Tomorrow we pin it on {@target}!", "Let's get the mob after {@target}!"],
  reclaim: ["I told you already! I'm {role}!"],
  undecided: [
    "Could be, {other!}! I need more than that, though!",
    "Hmm! You haven't sold me yet, {other!}.",
  ],
  persuaded: ["{said} {by has} got me fired up!", "{said} {by is} right, curse it!"],
  answer: ["Glad you asked!", "You want to know?", "Easy!"],
  last_words: ["You'll regret this!", "I'm not done yet!"],
  because: [
    "{said} {why}!",
    "{said} Think about it: {why}!",
    "{why}! {said}",
    "{said} Open your eyes: {why}!",
    "Look, {why}! {said}",
    "{said} Why? Because {why}!",
    "{said} {why}, for crying out loud!",
  ],
  hunch: [
    "{said} My gut says so!",
    "{said} I can feel it in my bones!",
    "{said} Proof? Who needs proof!",
  ],
};
