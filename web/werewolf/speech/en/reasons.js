// Reasons, as clauses that any voice can frame.

/** @type {import("../types.js").Reasons} */
export default {
  claimed: ["{target claims} to be {role}", "{target has} come forward as {role}"],
  found_wolf: [
    "{by} looked at {@target} and saw a wolf",
    "{by's} vision marks {@target} as a wolf",
    "{target has} been named a wolf by {@by}",
  ],
  found_wolf_own: [
    "I saw the wolf in {@target} myself",
    "my own vision showed {@target} to be a wolf",
    "{target was} a wolf in my vision",
  ],
  rival_claim: [
    "{target} and {rival} can't both be {role}",
    "{target claims} the same role as {@rival}, so somebody is lying",
    "{rival} also came forward as {role}",
  ],
  rival_claim_own: [
    "I am {role}, so {target} can't be",
    "{target is} claiming a role that is mine",
    "{target is} only pretending to be {role}",
  ],
  late_claim: [
    "{target} claimed to be {role} only after {rival} had",
    "{target} sat on that claim until well after {rival} spoke",
    "{rival} came forward as {role} first, and {target} only on a later day",
  ],
  changed_claim: [
    "{target has} claimed one role and then another",
    "{target's} story has changed",
    "{target} can't keep to one role",
  ],
  confessed: [
    "{target has} owned up to being {role}",
    "{target} admitted to being {role} in front of us all",
  ],
  false_result: [
    "{target} called {@victim} a wolf, and then {victim} died in the night",
    "{target's} so-called wolf, {@victim}, was killed in the night",
    "wolves don't eat wolves, yet {target} named {@victim} as one",
  ],
  false_result_own: [
    "{target} called me a wolf, and I know I'm not",
    "{target's} result on me is a lie",
    "no true seer would find a wolf in me",
  ],
  contradicted: [
    "{target} and {by} have opposite results on {@about}",
    "{target's} result on {@about} clashes with what {by} found",
    "{target} said one thing of {@about}, and {by} found another",
  ],
  still_alive: [
    "the wolves have let {@target} live, seer or not",
    "a true seer would have been eaten by now",
    "{target claims} to be the seer, yet the wolves never come",
  ],
  voted_human: [
    "{target} voted for {@victim} {when}, and {victim} turned out human",
    "{target's} vote {when} went to {@victim}, a human",
    "{target} tried to hang an innocent {when}, namely {@victim}",
  ],
  voted_human_own: [
    "{target} voted for me {when}",
    "{target} tried to get me hanged {when}",
    "{target's} vote {when} went to me, of all people",
  ],
  spared_wolf: [
    "{target} stayed off {@wolf} {when}, when we caught that wolf",
    "{target} wouldn't vote for {@wolf} {when}",
    "{target's} vote went elsewhere when we hanged {@wolf}, a wolf",
  ],
  defended_wolf: [
    "{target} stood up for {@wolf}, who was found a wolf",
    "{target was} very keen to protect {@wolf}",
    "{wolf was} found a wolf, and {target} had vouched for that wolf",
  ],
  broke_word: [
    "{target} promised one vote {when} and cast another",
    "{target's} vote {when} wasn't the one {target} announced",
    "{target} said one thing {when} and voted another way",
  ],
  victim_suspected: [
    "{victim} suspected {@target}, and now {victim is} dead",
    "{victim} spoke against {@target} and didn't see the morning",
    "last night's attack silenced {@victim}, who was after {@target}",
  ],
  pushing: [
    "{target keeps} pushing against {@victim}, who looks innocent",
    "{target wants} {@victim} gone, for no good reason",
    "{target is} trying to hang {@victim}, who is likely human",
  ],
  pushing_own: [
    "{target is} out to get me, and I'm innocent",
    "{target wants} me gone a little too badly",
    "{target is} trying to get me hanged",
  ],
  following: [
    "{target has} done nothing today but echo others",
    "{target} just drifted along with the crowd today",
    "we haven't had one original thought from {@target} today",
  ],
  quiet: [
    "{target has} hardly said a word",
    "{target is} keeping very quiet",
    "{target has} been hiding at the back",
  ],
  unchecked: [
    "no seer has cleared {@target}",
    "nobody has checked {@target} yet",
    "we still have no result on {@target}",
  ],
  elimination: [
    "nearly everyone but {@target} is accounted for",
    "there's hardly anyone else left that it could be",
    "once you cross off the others, {target is} what's left",
  ],
  found_human: [
    "{by} looked at {@target} and saw a human",
    "{by's} vision cleared {@target}",
    "{target has} been found human by {@by}",
  ],
  found_human_own: [
    "I looked at {@target} myself and saw a human",
    "my own vision cleared {@target}",
  ],
  sole_claim: [
    "nobody disputes that {target is} {role}",
    "{target's} claim to be {role} stands unchallenged",
    "nobody else has come forward as {role}",
  ],
  confirmed: [
    "{target's} result on {@about} was borne out by {@by}",
    "{target} found a wolf in {@about}, and so did {by}",
    "{target was} right about {@about}, going by what {by} found",
  ],
  voted_wolf: [
    "{target} voted for {@wolf} {when}, and {wolf was} found a wolf",
    "{target's} vote {when} went to a wolf, {@wolf}",
    "a wolf would hardly have voted for {@wolf} {when}",
  ],
  framed: [
    "the charge comes from {@by}, whom I don't believe",
    "we have only {by's} word for it",
    "{by is} trying to frame {@target}",
  ],
  partner: ["{target} and I are masons", "{target is} my fellow mason"],
  same_mind: [
    "{target suspects} {@suspect}, just as I do",
    "{target} and I both have an eye on {@suspect}",
    "{target sees} through {@suspect} too",
  ],
  no_evidence: [
    "nothing solid has been brought against {@target}",
    "nobody has a scrap of proof against {@target}",
    "{target has} done nothing wrong so far",
  ],
  rival_exposed: [
    "{rival has} been caught lying, which leaves {@target} as {role}",
    "the other claim to be {role}, from {@rival}, has fallen apart",
    "{rival} turned out to be the fake",
  ],
  on_to_us: [
    "{target is} on to us",
    "{target is} getting too close to the truth",
    "{target has} our scent",
  ],
  trusted: [
    "the village will never hang {@target} for us",
    "everybody trusts {@target}",
    "nobody is ever going to vote for {@target}",
  ],
  may_be: ["{target} may well be {role}", "{target acts} like {role} in hiding"],
  unguarded: [
    "the bodyguard will be busy with {@guarded}",
    "the guard is likely at {guarded's} door tonight",
  ],
};
