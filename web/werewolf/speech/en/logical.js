// Dry and exact: weighs the evidence.

/** @type {import("../types.js").Voice} */
export default {
  claim: [
    "For the record, I am {role}.",
    "The information is worth more than my safety. I am {role}.",
    "One fact to work from: I am {role}.",
  ],
  counter: [
    "Correction: I am {role}. It follows that {other is} lying.",
    "{other's} claim is false. I know, because I am {role}.",
    "Note the conflict. {other claims} my role, and I am {role}.",
  ],
  villager: [
    "Villager. No ability, and no private information.",
    "I am a villager, though anyone would say so.",
    "An ordinary villager. Judge me by my votes.",
  ],
  confess: [
    "The arithmetic is settled, so I can say it. I am {role}.",
    "Concealment has no further value. I am {role}.",
  ],
  divined_wolf: [
    "My result: {target is} a werewolf.",
    "I examined {@target}. Werewolf, beyond doubt.",
    "This simplifies matters. I looked at {@target}, and found a wolf.",
  ],
  divined_human: [
    "My result: {target is} human.",
    "I examined {@target}. Not a wolf.",
    "I looked at {@target}: human. One fewer to consider.",
    "Strike {@target} from the list of wolves. I have checked.",
  ],
  divined_dead: [
    "I examined {@target}: human. Redundant now, I realise.",
    "My result on {@target} was human. The wolves were quicker.",
  ],
  identified_wolf: [
    "The post-mortem: {target was} a werewolf.",
    "{target was} a wolf. Now recall who voted which way.",
  ],
  identified_human: [
    "The post-mortem: {target was} human.",
    "{target was} not a wolf, so their number is unchanged.",
    "The spirit of {@target} reads as human. We should revise our assumptions.",
  ],
  guarded: [
    "For the record, I guarded {@target}.",
    "My log shows a night spent guarding {@target}.",
  ],
  suspect: [
    "On the evidence, {target is} the likeliest wolf.",
    "{target does} not add up.",
    "My working theory is {@target}.",
    "I put {@target} at the top of my list.",
    "Suppose that {target is} a wolf, and much is explained.",
    "The odds have shifted against {@target}.",
  ],
  trust: [
    "{target is} very probably human.",
    "I see no case against {@target}.",
    "For now, I am ruling out {@target}.",
    "{target's} conduct is consistent with innocence.",
    "We can treat {@target} as reliable.",
  ],
  vote: [
    "The best vote today is {@target}.",
    "I conclude that we should execute {@target}.",
    "My vote goes to {@target}.",
    "We gain the most by voting for {@target}.",
    "A split vote helps the wolves. I propose {@target}.",
    "All things weighed, I vote for {@target}.",
  ],
  switch: [
    "New facts, new conclusion: {@target}, not {@old}.",
    "I withdraw my vote for {@old}. {target is} the better choice.",
    "I have recalculated. I now rank {@target} above {@old}.",
  ],
  switch_too: [
    "I revise my vote likewise: {@target}.",
    "Same conclusion. I move to {@target}.",
    "Then I too switch to {@target}.",
  ],
  rather: [
    "{old is} suspect, I agree. But {target is} the likelier wolf.",
    "A liar need not be a wolf. I put {@target} before {@old}.",
  ],
  agree_suspect: [
    "{other's} reading of {@target} matches mine.",
    "I reached the same view of {@target} as {other} did.",
    "{other has} a point about {@target}.",
  ],
  agree_trust: [
    "{other is} correct. {target is} probably human.",
    "I concur with {@other}: {target is} sound.",
  ],
  agree_vote: [
    "{other's} proposal is sound. I vote for {@target}.",
    "Seconded: {@target}.",
    "I find no flaw in that. I too choose {@target}.",
    "I concur with {@other}. It should be {@target}.",
  ],
  defend: [
    "{other's} case against {@target} does not hold.",
    "That does not follow. {target is} a poor suspect.",
    "I dispute {other's} reading of {@target}.",
  ],
  doubt: [
    "{other is} clearing {@target} too soon.",
    "I cannot share {other's} confidence in {@target}.",
  ],
  deny: [
    "Your conclusion is wrong. I am not a wolf.",
    "Executing me wastes a day that we cannot spare.",
    "I am human. Check your premises.",
    "A reasonable theory, but false. I am no wolf.",
    "I can only state the fact: I am human.",
    "Every minute spent on me is a gift to the wolves.",
  ],
  deny_result: [
    "I am human, so {other is} a false seer. Useful to know.",
    "That result is fabricated. From where I stand, {other is} exposed.",
  ],
  ask_role: ["{target!}, state your role, please.", "One question, {target!}. What is your role?"],
  ask_suspect: [
    "{target!}, who is your first suspect?",
    "I need more data. {target!}, whom do you suspect?",
    "{target!}, commit to a name, please.",
  ],
  ask_trust: ["{target!}, whom have you ruled out?", "Whom do you consider reliable, {target!}?"],
  ask_why: ["On what grounds, {target!}?", "{target!}, show your reasoning."],
  ask_me: [
    "{target!}, what is your assessment of me?",
    "Where do I stand on your list, {target!}?",
  ],
  call: ["We need facts. I ask {role} to come forward.", "It is time that {role} spoke."],
  unsure: [
    "Insufficient evidence.",
    "I have no conclusion yet, and I will not guess.",
    "Too early to say.",
  ],
  decline: ["Answering would help only the wolves.", "I decline, for tactical reasons."],
  mourn: [
    "So they chose {@target}. The question is why.",
    "Losing {@target} is a blow, and also a clue.",
    "{target is} dead. Consider who gains by it.",
  ],
  attack: [
    "The best target is {@target}.",
    "Removing {@target} improves our odds the most.",
    "I propose {@target} for tonight.",
  ],
  agree_attack: ["Agreed: {@target}.", "{@target}. I had the same answer."],
  spare: ["{target is} more useful to us alive.", "Attacking {@target} gains us little."],
  pose: [
    "I will claim to be {role}. I have the story prepared.",
    "Tomorrow I pose as {role}. Do not defend me too warmly.",
  ],
  lie_low: ["I will claim nothing. Fewer lies, fewer errors.", "I shall remain a villager."],
  frame: [
    "A case can be built against {@target} tomorrow.",
    "We steer tomorrow's vote to {@target}.",
  ],
  reclaim: ["As stated, I am {role}."],
  undecided: ["Possible, {other!}, but not yet shown.", "Noted, {other!}. I reserve judgement."],
  persuaded: ["{said} {by's} argument is sound.", "{said} I cannot fault {by's} reasoning."],
  answer: ["To answer the question:", "Briefly:", "Very well."],
  last_words: ["For the record, then.", "A final note."],
  because: [
    "{said} Consider: {why}.",
    "{said} {why}.",
    "{why}. {said}",
    "{said} The key fact is that {why}.",
    "Observe that {why}. {said}",
    "{said} My reason is simple: {why}.",
    "{said} Note that {why}.",
  ],
  hunch: [
    "{said} A provisional view, I stress.",
    "{said} The margin is slim.",
    "{said} I cannot prove it yet.",
  ],
};
