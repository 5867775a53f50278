"""Replays Enkai's PHH exports in pokerkit, which must allow every move and reach the same stacks.

Standard input has one table a line: the text of its export, as a JSON string.

pokerkit's rules differ from ours in four ways, and each is met by name:

- It burns a card before the draw, so `replay` burns an unknown one.
- It wants all discards before any replacement. The export is written so, and `check_draws`
  checks what is then lost: that a player never gets back a card of their own or of a later player.
- It does not count the big blind towards the cap on raises, and does count short all-ins. Its cap
  is switched off, and `RaiseCap` takes its place.
- It gives every odd chip to the first winner. `spread_odd_chips` hands them round.
"""

import json
import sys
import warnings
from collections import Counter
from typing import ClassVar

from pokerkit import (
    BettingStructure,
    Card,
    ChipsPushing,
    Deck,
    Draw,
    HandHistory,
    HoleDealing,
    Opening,
    Poker,
    StandardHighHand,
    StandingPatOrDiscarding,
    State,
    Street,
    parse_action,
)

MAX_FULL_BETS = 4
AT_LEAST = {
    "hands": 2000,
    "F5CD": 500,
    "N5CD": 500,
    "short all-ins": 100,
    "short blinds": 20,
    "side pots": 100,
    "capped rounds": 20,
    "reshuffles": 20,
    "split pots": 50,
    "odd chips moved": 3,
}


class FiveCardDraw(Draw):
    deck = Deck.STANDARD
    hand_types = (StandardHighHand,)
    hole_dealing_count = 5
    max_completion_betting_or_raising_count = None

    def __init__(self, small_bet: int, big_bet: int, **rest: object) -> None:
        streets = (
            Street(False, (False,) * 5, 0, False, Opening.POSITION, small_bet, None),
            Street(True, (), 0, True, Opening.POSITION, big_bet, None),
        )
        super().__init__(streets=streets, bring_in=0, **rest)


class Limit(FiveCardDraw):
    betting_structure = BettingStructure.FIXED_LIMIT


class NoLimit(FiveCardDraw):
    betting_structure = BettingStructure.NO_LIMIT

    def __init__(self, min_bet: int, **rest: object) -> None:
        super().__init__(min_bet, min_bet, **rest)


class History(HandHistory):
    game_types: ClassVar[dict[str, type[Poker]]] = {"F5CD": Limit, "N5CD": NoLimit}
    required_field_names: ClassVar[dict[str, tuple[str, ...]]] = {
        "F5CD": HandHistory.required_field_names["F2L3D"],
        "N5CD": HandHistory.required_field_names["N2L1D"],
    }


class RaiseCap:
    """In limit, a round allows a bet and three raises, and the big blind is the first bet."""

    def __init__(self) -> None:
        self.full_bets = [1, 0]

    def count(self, state: State, is_full: bool, seen: Counter[str]) -> None:
        street = state.street_index
        assert self.full_bets[street] < MAX_FULL_BETS, "a raise beyond the cap"
        self.full_bets[street] += is_full
        seen["capped rounds"] += self.full_bets[street] == MAX_FULL_BETS


def replay(history: History, seen: Counter[str]) -> None:
    state, cap = history.create_state(), RaiseCap()
    seen["short blinds"] += max(state.bets) < max(history.blinds_or_straddles)
    for action in history.actions:
        if state.can_burn_card("??"):
            state.burn_card("??")
        match action.split():
            case [_, "cbr", to]:
                full = max(
                    state.completion_betting_or_raising_amount,
                    state.street.min_completion_betting_or_raising_amount,
                )
                is_full = int(to) - max(state.bets) >= full
                seen["short all-ins"] += not is_full
                if history.variant == "F5CD":
                    cap.count(state, is_full, seen)
            case [player, "sm", cards]:
                index = int(player[1:]) - 1
                assert set(Card.parse(cards)) == set(state.hole_cards[index]), action
        parse_action(state, action)
    assert not state.status, "pokerkit expects more actions"

    check_draws(state, seen)
    stacks = spread_odd_chips(state, seen)
    assert stacks == history.finishing_stacks, f"pokerkit ends at {stacks}"
    seen.update(["hands", history.variant])


def check_draws(state: State, seen: Counter[str]) -> None:
    operations = state.operations
    thrower = {
        card: thrown.player_index
        for thrown in operations
        if isinstance(thrown, StandingPatOrDiscarding)
        for card in thrown.cards
    }
    deals = [dealt for dealt in operations if isinstance(dealt, HoleDealing)]
    cards = [(card, dealt.player_index) for dealt in deals for card in dealt.cards]
    fresh, recycled = cards[:52], cards[52:]
    assert len({card for card, _ in fresh}) == len(fresh), "a card came twice from the deck"
    assert all(thrower[card] < player for card, player in recycled), "not an earlier discard"
    seen["reshuffles"] += bool(recycled)


def spread_odd_chips(state: State, seen: Counter[str]) -> list[int]:
    """pokerkit's stacks, with odd chips given one each from the button's left."""
    stacks = list(state.stacks)
    pushes = [push for push in state.operations if isinstance(push, ChipsPushing)]
    seen["side pots"] += len(pushes) > 1
    for push in pushes:
        winners = [player for player, chips in enumerate(push.amounts) if chips]
        seen["split pots"] += len(winners) > 1
        for player in winners[1 : push.total_amount % len(winners)]:
            stacks[player] += 1
            stacks[winners[0]] -= 1
            seen["odd chips moved"] += 1
    return stacks


def main() -> None:
    # pokerkit only warns of a card that is dealt twice. It also warns of any reshuffle.
    warnings.simplefilter("error")
    warnings.filterwarnings("ignore", "Returning reserved")
    seen: Counter[str] = Counter()
    for line in sys.stdin:
        for history in History.loads_all(json.loads(line)):
            try:
                replay(history, seen)
            except Exception as error:
                error.add_note(history.dumps())
                raise
    print(", ".join(f"{seen[what]} {what}" for what in AT_LEAST))
    for what, least in AT_LEAST.items():
        assert seen[what] >= least, f"only {seen[what]} {what}"


if __name__ == "__main__":
    main()
