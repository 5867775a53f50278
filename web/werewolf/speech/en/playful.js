// Teasing, and enjoying all this far too much.

/** @type {import("../types.js").Voice} */
export default {
  claim: ["Ta-da! I'm {role}!", "Drum roll, please… I'm {role}!", "Guess who's {role}? Me!"],
  counter: [
    "Ooh, awkward. I'm {role}, so what does that make {@other}?",
    "Lovely performance from {@other}! Only I'm {role}.",
    "Plot twist! {other is} fibbing. I'm {role}!",
  ],
  villager: [
    "A humble villager. Hold your applause.",
    "Villager! The role of a lifetime.",
    "Just a villager. I'm here for the snacks.",
  ],
  confess: [
    "Surprise! I'm {role}. Did you like the show?",
    "Oh, all right, you got me. I'm {role}!",
  ],
  divined_wolf: [
    "My, what big teeth! I peeked, and {target is} a wolf!",
    "Jackpot! My crystal ball says {target is} a werewolf.",
    "Somebody's tail is showing! I looked at {@target}: wolf!",
  ],
  divined_human: [
    "I peeked at {@target}. Human! How dull.",
    "Today's fortune: {target is} human!",
    "I checked {@target} for a tail. Not a whisker!",
    "The crystal ball has spoken, and {target is} one hundred percent human.",
  ],
  divined_dead: [
    "I peeked at {@target}: human. Great timing, me.",
    "Would you believe I picked {@target}? Human. Ouch.",
  ],
  identified_wolf: [
    "{target's} ghost dropped by, howling. Wolf!",
    "News from the other side: {target was} a wolf! Well done, us!",
  ],
  identified_human: [
    "Oops. The ghost says {target was} human.",
    "I had tea with {target's} ghost. Human, and rather cross.",
    "News from the other side: {target was} no wolf. Our bad!",
  ],
  guarded: [
    "I camped outside {target's} house. You're welcome!",
    "Guess who had a secret bodyguard? {@target}!",
  ],
  suspect: [
    "{target is} looking awfully furry today.",
    "I spy, with my little eye… {@target}!",
    "Did anyone else hear {@target} howl just now?",
    "Ooh, {target is} up to something.",
    "My whiskers are twitching at {@target}.",
    "If this were a play, the villain would be {@target}.",
  ],
  trust: [
    "I like {@target}. Can we keep {@target}?",
    "{target gets} my seal of approval!",
    "{@target}, a wolf? More of a puppy.",
    "I'm on Team {target!}!",
    "I'd share my dumplings with {@target}.",
  ],
  vote: [
    "And my vote goes to… {@target}!",
    "Sorry, {target!}, it's your unlucky day!",
    "I'm picking {@target}. No hard feelings!",
    "Let's all wave goodbye to {@target}!",
    "One vote for {@target}, gift-wrapped.",
    "Today's special is {@target}!",
  ],
  switch: [
    "Changed my mind! {old is} off the hook, and {target is} on it.",
    "{old is} old news. I'm voting for {@target} now!",
    "Whoops, did I say {@old}? I meant {@target}.",
  ],
  switch_too: [
    "Wait for me! I'm hopping over to {@target}!",
    "Ooh, all change! {@target} for me too.",
    "Shuffle, shuffle… I'm on {@target} now!",
  ],
  rather: [
    "Oh, {old is} up to something, all right. But my money's on {@target}.",
    "Save {@old} for dessert, {other!}. The main course is {@target}.",
  ],
  agree_suspect: [
    "Ooh, {other} noticed too? {target is} so fishy.",
    "{other} took the words out of my mouth. {@target}, hmm!",
    "Yep, I'm getting wolf from {@target} as well.",
  ],
  agree_trust: ["Same! {target is} a sweetheart.", "{other has} good taste. I like {@target} too."],
  agree_vote: [
    "Room for one more? I'm voting for {@target} too!",
    "Ooh, a bandwagon! {@target} it is.",
    "What {other} said! Bye-bye, {target!}.",
    "Sold! One more for {@target}.",
  ],
  defend: [
    "Bzzt! {other is} wrong about {@target}.",
    "Aww, leave poor {target!} alone.",
    "Nice story from {@other}, but {target is} no wolf.",
  ],
  doubt: [
    "{other trusts} {@target}? That's adorable.",
    "Hmm, I wouldn't lend {@target} my umbrella.",
  ],
  deny: [
    "Me? With this innocent face?",
    "Flattered, but no. Not a wolf!",
    "Check for a tail if you like. I'm human!",
    "Wrong! And you'd be so bored without me.",
    "Woof! …Kidding. Human!",
    "A wolf? I can't even stay up past ten.",
  ],
  deny_result: [
    "Wow, news to me! {other needs} a new crystal ball.",
    "Ha! Nice try. Now I know that {other is} a fake.",
  ],
  ask_role: ["Psst, {target!}. What's your role?", "So, {target!}, what do you do at night?"],
  ask_suspect: [
    "Quiz time, {target!}! Who's the wolf?",
    "Go on, {target!}, give us some gossip. Who's fishy?",
    "Your turn, {target!}! Point at somebody.",
  ],
  ask_trust: [
    "Who's your favourite, {target!}?",
    "{target!}, who would you share a tent with tonight?",
  ],
  ask_why: ["Ooh, do tell, {target!}. Why?", "And how did you cook that up, {target!}?"],
  ask_me: [
    "Be honest, {target!}. Do I look wolfish?",
    "What about me, {target!}? Friend or fiend?",
  ],
  call: ["Paging {role}! Come out, come out!", "Would {role} please take the stage?"],
  unsure: ["Not a clue! Isn't it exciting?", "Ask me after lunch.", "Hmm, the jury's still out."],
  decline: ["That's a secret!", "Wouldn't you like to know?"],
  mourn: [
    "Aww, not {@target}. That's not funny at all.",
    "No jokes this morning. I liked {@target}.",
    "Oh, {target!}… and you still owed me a dumpling.",
  ],
  attack: [
    "Tonight's menu: {@target}!",
    "I fancy a bite of {@target}. You?",
    "Midnight snack? I'm thinking {@target}.",
  ],
  agree_attack: ["Yum. {@target} it is!", "Ooh, good choice. Table for us at {target's} house!"],
  spare: ["Nah, let's save {@target} for dessert.", "{@target}? I'm not in the mood."],
  pose: [
    "Tomorrow I'm playing {role}. Try not to giggle.",
    "I've always wanted to be {role}. Watch this!",
  ],
  lie_low: ["I'll be a sweet little villager.", "Sheep's clothing for me, thanks."],
  frame: ["Let's stitch up {@target} tomorrow!", "Wouldn't {target} make a lovely scapegoat?"],
  reclaim: ["Still {role}, last time I checked!"],
  undecided: [
    "Ooh, spicy, {other!}. I'm staying on the fence, though.",
    "Maybe, {other!}, maybe not!",
  ],
  persuaded: ["{said} Blame {@by} for being so convincing!", "{said} {by has} talked me into it."],
  answer: ["Ooh, my turn?", "Funny you should ask!", "Who, me?"],
  last_words: ["And now, my final bow.", "One for the road!"],
  because: [
    "{said} I mean, {why}!",
    "{said} Fun fact: {why}.",
    "So, {why}. {said}",
    "{said} {why}, just saying.",
    "Funny how {why}. {said}",
    "{said} In case you missed it, {why}.",
    "{said} {why}, you know!",
  ],
  hunch: ["{said} Why? Vibes.", "{said} A little bird told me.", "{said} Call it a wild guess!"],
};
