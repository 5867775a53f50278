// Hesitant, and sorry to be a bother.

/** @type {import("../types.js").Voice} */
export default {
  claim: [
    "Um… please don't eat me, but I'm {role}.",
    "I-I have to say something. I'm {role}.",
    "I was too scared to say it, but… I'm {role}.",
  ],
  counter: [
    "W-wait, that's not right… I'm {role}, not {@other}.",
    "Sorry, but… {other} can't be. Because I'm {role}.",
    "Oh no. Um. {other is} lying. I'm {role}, really I am.",
  ],
  villager: [
    "I'm just a villager… sorry.",
    "O-only a villager. Nothing special.",
    "A villager. I wish I were more use…",
  ],
  confess: ["I'm so sorry, everyone… I'm {role}.", "I can't bear it any more. I'm {role}…"],
  divined_wolf: [
    "I looked at {@target}, and… oh dear. {target is} a wolf.",
    "My hands are still shaking. I saw that {target is} a werewolf…",
    "P-please believe me. My vision says {target is} a wolf.",
  ],
  divined_human: [
    "I looked at {@target}… Human. What a relief.",
    "Um, my vision says that {target is} human.",
    "I peeked at {@target}. Sorry! {target is} human.",
    "It's not much, but I saw that {target is} no wolf.",
  ],
  divined_dead: [
    "I looked at {@target}… Human. And now it's too late…",
    "I'm sorry, I picked {@target}. Human, of course…",
  ],
  identified_wolf: [
    "{target's} ghost growled at me… It was a wolf.",
    "Um, the spirit came, and {target was} a werewolf.",
  ],
  identified_human: [
    "{target was} human… What have we done?",
    "The ghost was crying. {target was} human…",
    "I'm sorry… the spirit says {target was} no wolf.",
  ],
  guarded: [
    "I, um, guarded {@target}. From behind a bush.",
    "I stayed by {target's} door, trembling…",
  ],
  suspect: [
    "Um… {target scares} me a little.",
    "I could be wrong, but… maybe {@target}?",
    "Please don't be cross, but I wonder about {@target}.",
    "Maybe it's just me, but {target seems} a bit… odd.",
    "I-I don't feel safe near {@target}.",
    "I hate to point, but… {@target}.",
  ],
  trust: [
    "I think {target is} all right… I hope.",
    "I feel a bit safer next to {@target}.",
    "Um, I'd like to believe {@target}.",
    "{target seems} honest to me…",
    "I don't think it's {@target}…",
  ],
  vote: [
    "I'm so sorry… I'm voting for {@target}.",
    "If I have to choose… {@target}.",
    "I-I think I'll vote for {@target}.",
    "Would it be all right if I picked {@target}?",
    "Oh, I hate this part. {@target}, I suppose…",
    "My vote is, um… {@target}.",
  ],
  switch: [
    "S-sorry, can I change? Not {@old}. {@target}.",
    "I said {@old}, but now I think it's {@target}…",
    "Oh, I feel awful about {@old}. I'll vote for {@target} instead.",
  ],
  switch_too: [
    "I-if everyone is changing… {@target}.",
    "Then I'll change too. {@target}… sorry.",
    "Um, me too. {@target} now.",
  ],
  rather: [
    "{old scares} me too… but {target scares} me more.",
    "M-maybe {@old}, yes… but I'd rather vote for {@target}.",
  ],
  agree_suspect: [
    "I-I thought so too, about {@target}…",
    "Oh good, it's not just me. {target worries} me too.",
    "What {other} said… about {@target}.",
  ],
  agree_trust: [
    "Yes… I'd like to trust {@target} too.",
    "If {other trusts} {@target}, then so do I.",
  ],
  agree_vote: [
    "If {other says} so… I'll vote for {@target} too.",
    "Th-then me too. {@target}.",
    "I'll go along with {@other}… Sorry, {target!}.",
    "Um, same here. {@target}.",
  ],
  defend: [
    "Um… I don't think {target is} a wolf, actually…",
    "S-sorry, but I think {other is} wrong about {@target}.",
    "Isn't that a bit hard on {@target}…?",
  ],
  doubt: [
    "I-I'm not so sure about {@target}, though…",
    "Sorry, but I can't trust {@target} the way {other does}.",
  ],
  deny: [
    "M-me? No! I'm not a wolf!",
    "Please, it isn't me…",
    "I'm only shaking because I'm scared! I'm human!",
    "Why me…? I haven't done anything…",
    "I c-couldn't hurt a fly, honestly…",
    "Oh no, please don't look at me like that…",
  ],
  deny_result: [
    "Wh-what? No! Why would {other} lie like that?",
    "That's not true… so {other} can't be the seer!",
  ],
  ask_role: [
    "Um, {target!}… may I ask what your role is?",
    "S-sorry, {target!}, but what are you?",
  ],
  ask_suspect: [
    "{target!}, um… who do you think it is?",
    "I'm lost… Who do you suspect, {target!}?",
    "Is anyone scaring you, {target!}?",
  ],
  ask_trust: ["{target!}, who's safe, do you think?", "Um, who do you trust, {target!}?"],
  ask_why: ["Sorry, {target!}, but… why?", "I-I didn't follow, {target!}. How come?"],
  ask_me: ["{target!}, you don't suspect me… do you?", "Um, {target!}… what do you think of me?"],
  call: ["Um… could {role} please say something?", "I'd feel better if {role} came forward…"],
  unsure: ["I-I don't know… sorry.", "Everyone looks scary to me…", "My mind's gone blank…"],
  decline: ["I'd rather not say… sorry.", "P-please don't make me answer that."],
  mourn: [
    "Oh no… not {@target}…",
    "Poor {target!}… Am I next?",
    "I can't believe that {target is} gone…",
  ],
  attack: [
    "Um… could we eat {@target}, maybe?",
    "I feel terrible, but… {@target}?",
    "I'd sleep better without {@target}…",
  ],
  agree_attack: ["O-okay. {@target}.", "If you say so… Sorry, {target!}."],
  spare: ["Um, maybe not {@target}…?", "I've a bad feeling about going for {@target}…"],
  pose: [
    "I'll try saying I'm {role}… I hope I don't stammer.",
    "I-I'll pretend to be {role}. Wish me luck.",
  ],
  lie_low: ["I'll just stay quiet, if that's okay…", "I can't lie well. I'll be a villager."],
  frame: ["Maybe we could get them to pick {@target}…?", "Tomorrow, um, let's vote for {@target}."],
  reclaim: ["I'm still {role}… honestly."],
  undecided: [
    "M-maybe, {other!}… I really can't tell.",
    "Do you think so, {other!}? I'm not sure…",
  ],
  persuaded: ["{said} {by} sounded so sure…", "{said} I mean, {by} said so too…"],
  answer: ["M-me?", "Oh! Um…", "You're asking me?"],
  last_words: ["S-so this is it…", "Before I go… um…"],
  because: [
    "{said} It's just that {why}…",
    "{said} I mean, {why}…",
    "{why}, so… {said}",
    "{said} Because, um, {why}.",
    "Maybe it's nothing, but {why}. {said}",
    "{said} {why}, you see…",
  ],
  hunch: [
    "{said} I don't really know why…",
    "{said} It's just a feeling. Sorry.",
    "{said} Don't ask me to explain…",
  ],
};
