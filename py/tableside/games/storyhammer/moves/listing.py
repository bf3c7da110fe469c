"""What can be done next: by a character, by the table, and in which order."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, filterfalse, islice

from tableside.games.storyhammer.model.actions import Action, Hand, Pace
from tableside.games.storyhammer.model.cards import PROBABILITY_DECK
from tableside.games.storyhammer.model.characters import Character
from tableside.games.storyhammer.model.fight import Fight, Phase
from tableside.games.storyhammer.model.plans import GONE, Evasion, Plan
from tableside.games.storyhammer.model.terrain import needs_no_draw
from tableside.games.storyhammer.moves.action_moves import action_moves, again
from tableside.games.storyhammer.moves.attempts import Attempt
from tableside.games.storyhammer.moves.defaults import (
    ANYTHING,
    MOVE,
    closing_in,
    default_target,
    presets,
    repeatable,
    repeated,
    spread,
)
from tableside.games.storyhammer.odds.action_odds import deciding_chance, hand_chance
from tableside.games.storyhammer.odds.difficulties import hands_as_known, hands_of
from tableside.games.storyhammer.rules.declaring import Act, Adjust, Declare, Pass
from tableside.games.storyhammer.rules.downtime import earners
from tableside.games.storyhammer.rules.drawing import DrawAll, dealable
from tableside.games.storyhammer.rules.phrases import cards_in_words
from tableside.games.storyhammer.rules.rounds import (
    EndStage,
    GoTo,
    SetOrder,
    StartRounds,
    StopRounds,
    next_stage,
)
from tableside.table.model.words import counted, rough
from tableside.table.model.zones import Zone
from tableside.table.play import moves
from tableside.table.play.life_cycle import DRAFT, Confirm, Drop
from tableside.table.play.moves import Aim, Beyond, Move, Rank

_START = Move("Start a fight", StartRounds(), rank=Rank.LIKELY)
_REST_PASS = Move("The rest pass", GoTo(Phase.ADJUST))
_RESOLVE = Move("Resolve", GoTo(Phase.RESOLVE, dealing=True), rank=Rank.LIKELY)
_ADJUST = Move("Adjust", GoTo(Phase.ADJUST), rank=Rank.LIKELY)
_ONE_BY_ONE = "One by one"
_DECIDED = "One side is down"


class Moves(moves.Moves[Fight]):
    attempt = Attempt
    deck = tuple(card.label for card in PROBABILITY_DECK)

    def next_steps(self) -> Iterator[Move]:
        fight = self.view
        yield from self._due(action for action in fight.actions if action.is_open)
        yield from self._due(a for a in fight.lone_actions if not a.is_open)
        yield from self._due(a for a in fight.round_actions if not a.confirmed)
        match fight.round and fight.round.phase:
            case Phase.DECLARE:
                yield from self._declaring()
            case Phase.ADJUST:
                yield from self._adjusting()
            case Phase.RESOLVE:
                if fight.is_decided and not any(a.is_open for a in fight.round_actions):
                    yield from self._ending(Rank.DUE, _DECIDED)
                yield from self._drawing() if fight.unfinished else self._stage_end()
            case _:
                yield from self._requests()
                yield from [_START] * (len(fight.sides_standing) == 2)

    def for_action(self, action: Action, /) -> Iterator[Move]:
        yield from action_moves(self.view, self.actor, action)
        yield from self._switches(action) if action.bided else ()

    def for_character(self, character: Character, /) -> Iterator[Move]:
        fight, who = self.view, character.id
        if character.sheet is None:
            return
        if fight.round:
            yield from self._in_round(character)
        else:
            plans = presets(fight, character, self.actor, in_round=False)
            yield from self._presets(plans if character.can_act else {ANYTHING: plans[ANYTHING]})
            if last := fight.last_plan(who):
                yield from again(fight, last, "Repeat")
        if character.is_lead and (character.experience or character.asks):
            note = (
                f"asked for {character.asks}" if character.asks else f"{character.experience} left"
            )
            yield Move("Spend experience", form=("advance", who), rank=Rank.RARE, note=note)
        if self.actor.is_narrator and (character.experience or character.flashbacks):
            yield Move("Edit points", form=("points", who), rank=Rank.RARE)
        yield Move("Vim", form=("vim", who), rank=Rank.RARE, who=fight.players([who]))

    def for_table(self) -> Iterator[Move]:
        round_ = self.view.round
        if round_ is None:
            yield _START
            if self.actor.is_narrator and self.view.cast:
                yield Move("Let time pass", form=("time",), note="rest, food and healing")
            if self.actor.is_narrator and earners(self.view):
                yield Move("Award points", form=("award",), note="experience and Flashbacks")
            return
        if round_.phase is Phase.DECLARE and self.view.undeclared:
            yield _REST_PASS
        if round_.phase is Phase.ADJUST:
            yield Move("Back to declaring", GoTo(Phase.DECLARE))
        if any(c.sheet and self.actor.plays(c.id) for c in self.view.cast):
            yield Move("Act outside the round", form=("act",), rank=Rank.RARE)
        order = "Antagonists declare first" if round_.leads_first else "Leads declare first"
        yield Move(order, SetOrder(not round_.leads_first), rank=Rank.RARE)
        if not any(action.is_open for action in self.view.round_actions):
            yield from self._ending(Rank.RARE)

    def aimed(self, move: Move, target: Character, /) -> Move | None:
        fight = self.view
        plans = self._attacks(move, target)
        hands = self._hands(plans[0]) if plans else ()
        if not hands or any(map(fight.obstacle, plans)):
            return None
        aimed = self._giving(f"{move.words} on {target.name}", plans)
        # A snapshot's player has yet to ask the Narrator for the target's size.
        asks = target.sheet is None and self.actor.calls_out
        note = ("≈" if target.sheet is None else "") + rough(hand_chance(hands[0]))
        return aimed._replace(
            note=note, form=(*move.form, target.id) if asks and not fight.round else ()
        )

    def beyond(self, move: Move, target: Character, /) -> Beyond | None:
        fight, plans = self.view, self._attacks(move, target)
        short = next(filter(fight.out_of_range, plans), None)
        allowed = [replace(plan, any_range=bool(fight.out_of_range(plan))) for plan in plans]
        if short is None or not self._possible(allowed):
            return None
        anyway = self._giving("Allow it anyway", allowed) if self.actor.decides else None
        return Beyond(fight.out_of_range(short), fight.obstacle(short), anyway)

    def headed(self, move: Move, zone: Zone, /) -> Move | None:
        if not isinstance(move.command, Act | Declare):
            return None
        plans = [replace(d.plan, destination=zone.id) for d in move.command.drafts(self.view)]
        if not self._possible(plans):
            return None
        hands = next(filter(None, map(self._hands, plans)), None)
        note = rough(hand_chance(hands[0])) if hands else "no draw"
        return self._giving(f"Move to {zone.name}", plans)._replace(note=note)

    def odds(self, action: Action, /) -> str:
        hands = hands_of(self.view, action)
        chance = deciding_chance(*hands) if hands else None
        return "to come" if chance is None else rough(chance)

    def is_on_sheet(self, draft: Action, /) -> bool:
        plan, fight = draft.plan, self.view
        plans = presets(fight, fight[plan.leader], self.actor, in_round=draft.in_round)
        unaimed = replace(plan, target=GONE) if plan.attack else plan
        if plan.destination and MOVE in plans:
            return plan == replace(plans[MOVE], destination=plan.destination)
        own = (each for key, each in plans.items() if key != ANYTHING)
        return any(unaimed == (replace(p, target=GONE) if p.attack else p) for p in own)

    def entering(self, draft: Action, /) -> tuple[str, ...]:
        plan = draft.plan
        return ("cards-of", plan.leader) if self.view.uses_real_cards(plan.members) else ()

    def gathers(self, character: Character, /) -> bool:
        round_ = self.view.round
        declaring = round_ and round_.phase is Phase.DECLARE and self.actor.is_narrator
        is_free = round_ and character.id not in (*self.view.declared, *round_.passed)
        return bool(declaring and is_free) and character.can_act and not character.is_protagonist

    def of_group(self, characters: Sequence[Character], /) -> list[Move]:
        """Each uses their own first attack."""
        fight, ids = self.view, tuple(character.id for character in characters)
        if not all(map(self.gathers, characters)):
            return []
        offers = [presets(fight, each, self.actor, in_round=True) for each in characters]
        attacks, dodges = ([each.get(key) for each in offers] for key in ("attack0", Evasion.DODGE))
        names, moves = f"all {len(ids)}", []
        if plans := self._possible(attacks):
            titles = {plan.title for plan in plans}
            title = titles.pop() if len(titles) == 1 else "Attack"
            usual = [replace(plan, target=plans[0].target) for plan in plans]
            aim = Aim(ids, plans[0].target or "" if self._possible(usual) else "")
            moves.append(self._giving(title, plans)._replace(aim=aim, note="on one"))
            moves.append(self._giving("Spread", spread(fight, plans))._replace(note="over all"))
        if plans := self._possible([each.get(MOVE) for each in offers]):
            aim = Aim(ids, at_zone=True)
            moves.append(self._giving("Move", plans)._replace(aim=aim, note=names))
        if plans := self._possible(dodges):
            moves.append(self._giving("Dodge", plans)._replace(note=names))
        return [
            *moves,
            Move("Other action", form=("declare", ids[0], ANYTHING, *ids[1:]), note=names),
        ]

    def terms(self, action: Action, /) -> str:
        parts = []
        hands = (action.resistance,) if action.resistance else hands_of(self.view, action)
        for side, hand in enumerate(hands):
            holders = action.holders(side)
            if hand.difficulty and any(map(self.actor.plays, holders)):
                whose = f"{self.view.names(holders)}: " if action.plan.is_contest else ""
                drew = f", and drew {cards_in_words(hand)}" if hand.cards or hand.call else ""
                cards = counted(sum(hand.sizes), "card")
                parts.append(f"{whose}{hand.difficulty}, from {cards}{drew}")
        return "; ".join(parts)

    def _ending(self, rank: Rank, note: str = "") -> Iterator[Move]:
        if self.actor.is_narrator:
            form = StopRounds().form(self.view)
            yield Move("End the fight", StopRounds(), form, rank, note=note)

    def _requests(self) -> Iterator[Move]:
        """They wait until a fight is over."""
        for lead in (each for each in self.view.protagonists if each.asks and each.is_lead):
            if self.actor.is_narrator:
                form = ("advance", lead.id)
                yield Move(f"{lead.name} asks", form=form, rank=Rank.LIKELY, note="to advance")

    def _due(self, actions: Iterable[Action]) -> Iterator[Move]:
        """Each of the Narrator's decisions comes with its alternative: to change, or to drop."""
        for action in actions:
            change = ("amend", action.id)
            for move in (move for move in self.about(action) if move.rank is Rank.DUE):
                if isinstance(move.command, Confirm):
                    yield move
                    yield Move("Change", form=change, action=action.id)
                    continue
                yield move
                if move.form == change and not self.view.holds(action):
                    yield Move("Drop", Drop(action.id), rank=Rank.DUE, action=action.id)

    def _possible(self, plans: Sequence[Plan | None]) -> list[Plan]:
        """All of them, or else none."""
        sound = [plan for plan in plans if plan and not self.view.obstacle(plan)]
        return sound if len(sound) == len(plans) else []

    def _attacks(self, move: Move, target: Character) -> list[Plan]:
        """The plans of a move that is aimed at characters, as they would be on `target`."""
        fight = self.view
        if target.is_dead or not move.aim or move.aim.at_zone:
            return []
        if isinstance(move.command, Act | Declare):
            plans = [draft.plan for draft in move.command.drafts(fight)]
        else:
            # With nobody in reach it has no command, only the form that it would start from.
            offers = presets(fight, fight[move.aim.by[0]], self.actor, in_round=bool(fight.round))
            plans = [offers[key] for key in move.form[2:3]]
        return [replace(plan, target=target.id) for plan in plans if plan.attack]

    def _lacks_only_reach(self, plan: Plan) -> bool:
        """Whether it is an attack that could be made if some foe were in its range."""
        fight = self.view
        foe = default_target(fight, plan.leader, fight.by_id) if plan.attack else None
        return bool(foe) and not fight.obstacle(replace(plan, target=foe, any_range=True))

    def _hands(self, plan: Plan) -> tuple[Hand, ...]:
        return hands_as_known(self.view, Action(DRAFT, plan, in_round=bool(self.view.round)))

    def _giving(self, words: str, plans: Sequence[Plan]) -> Move:
        """In a round the plans are declared. Outside one, the only plan is carried out."""
        fight, plan = self.view, plans[0]
        who = fight.players(who for each in plans for who in each.members)
        if fight.round:
            return Move(words, Declare(tuple(plans)), who=who)
        opens = self.entering(Action(DRAFT, plan))
        return Move(words, Act(plan, draw=not opens), who=who, opens=opens)

    def _starting(self, words: str, plan: Plan, key: str, rank: Rank = Rank.OPEN) -> Iterator[Move]:
        """The form for a new action, which starts from `plan`."""
        fight = self.view
        form = ("declare" if fight.round else "act", plan.leader, key)
        for move in self._open([self._giving(words, [plan])._replace(form=form, rank=rank)]):
            if fight.obstacle(plan):
                aims = move.command and self._lacks_only_reach(plan)
                yield move._replace(command=None, aim=Aim((plan.leader,)) if aims else None)
            elif plan.destination and move.command:
                yield move._replace(aim=Aim((plan.leader,), plan.destination, at_zone=True))
            elif plan.attack and move.command:
                yield move._replace(aim=Aim((plan.leader,), plan.target or ""))
            else:
                yield move

    def _presets(self, plans: dict[str, Plan]) -> Iterator[Move]:
        """Attacks wait for a target. What has nothing left to ask is made in one tap."""
        for key, plan in plans.items():
            if key == ANYTHING:
                yield from (
                    m._replace(note="the full form")
                    for m in self._starting("Other action", plan, key)
                )
            elif plan.destination:
                note = "no draw" if needs_no_draw(self.view, plan) else "a draw"
                yield from (m._replace(note=note) for m in self._starting(plan.title, plan, key))
            elif plan.attack or plan.is_contest or plan.half:
                rank = Rank.LIKELY if plan.attack else Rank.OPEN
                note = "" if plan.half else plan.lead.speed.label.lower()
                yield from (
                    m._replace(note=note) for m in self._starting(plan.title, plan, key, rank)
                )
            elif key != Evasion.DIVE and (hands := self._hands(plan)):
                note = f"{plan.lead.ability} · {rough(hand_chance(hands[0]))}"
                yield self._giving(plan.title, [plan])._replace(note=note)

    def _in_round(self, character: Character) -> Iterator[Move]:
        fight, who, round_ = self.view, character.id, self.view.this_round()
        action = fight.declared.get(who)
        if not character.can_act or (round_.phase is not Phase.DECLARE and action):
            return
        if action and action.bided:
            yield from self._declaration("Switch, at +1", character, Rank.OPEN)
        elif action:
            yield from self._declaration("Declare again", character, Rank.RARE)
        elif round_.phase is not Phase.DECLARE or who in round_.passed:
            if self.actor.is_narrator:
                yield from self._declaration("Declare late", character, Rank.OPEN)
        else:
            free = {each.id for each in fight.undeclared}
            for old in (plan for plan in round_.previous if who in plan.members):
                if plan := repeated(fight, old, free):
                    yield self._repeating("Repeat", [plan], Rank.OPEN)
            yield from self._presets(presets(fight, character, self.actor, in_round=True))
            yield Move("Pass", Pass(who), who=fight.players([who]))

    def _switches(self, bided: Action) -> Iterator[Move]:
        """The third of a bider's choices. It lies beside the other two, if they are still open."""
        fight = self.view
        if fight.this_round().phase is Phase.RESOLVE:
            return
        chosen, rank = (False, Rank.OPEN) if hands_of(fight, bided) else (None, Rank.LIKELY)
        members = fight.characters(bided.plan.members)
        for each in (c for c in members if c.sheet and self.actor.plays(c.id)):
            words = f"Switch: {each.name}" if members[1:] else "Switch"
            for move in self._declaration(words, each, rank):
                yield move._replace(note="Another action\nat +1", aim=None, chosen=chosen)

    def _declaration(self, words: str, character: Character, rank: Rank) -> Iterator[Move]:
        """Their first attack that can be made, or getting in range, or what they are best at."""
        plans = presets(self.view, character, self.actor, in_round=True)
        attacks = (key for key, p in plans.items() if p.attack and not self.view.obstacle(p))
        key = next(attacks, ANYTHING)
        if key != ANYTHING or not any(map(self._lacks_only_reach, plans.values())):
            return self._starting(words, plans[key], key, rank)
        if closing_in(self.view, character.id) and self._possible([plans.get(MOVE)]):
            return self._starting(words, plans[MOVE], MOVE, rank)
        # With nowhere better to be, they wait for the fight to come to them.
        if rank is Rank.DUE:
            who = self.view.players([character.id])
            return iter([Move(f"{character.name} waits", Pass(character.id), rank=rank, who=who)])
        return (m._replace(command=None) for m in self._starting(words, plans[key], key, rank))

    def _repeating(self, words: str, plans: list[Plan], rank: Rank) -> Move:
        who = self.view.players(who for plan in plans for who in plan.members)
        note = counted(len(plans), "action") if plans[1:] else _without_leader(self.view, plans[0])
        return Move(words, Declare(tuple(plans)), rank=rank, who=who, note=note)

    def _declaring(self) -> Iterator[Move]:
        fight, actor = self.view, self.actor
        if fight.is_decided:
            yield from self._ending(Rank.DUE, _DECIDED)
        if not fight.undeclared:
            # Seated players adjust on their own phones, and must be given the time.
            first, second = (_ADJUST, _RESOLVE) if actor.seated else (_RESOLVE, _ADJUST)
            yield from (first._replace(rank=Rank.DUE), second)
        ours = {c.id for c in fight.undeclared if c.sheet and actor.plays(c.id)} - actor.seated
        if plans := [plan for plan in repeatable(fight) if ours.issuperset(plan.members)]:
            yield self._repeating("Repeat last round", plans, Rank.DUE)
        waiting = [c for c in fight.in_declaring_order(fight.undeclared) if c.id in ours]
        note = f"{len(fight.undeclared)} still to go"
        for character in waiting:
            for move in self._declaration(f"Declare for {character.name}", character, Rank.DUE):
                yield move._replace(note=note, aim=move.aim or Aim((character.id,)))
            if character is waiting[0]:
                yield _REST_PASS

    def _adjusting(self) -> Iterator[Move]:
        """The Narrator need not say that each action goes as planned, but waits for players to."""
        yield from (_RESOLVE, Move(_ONE_BY_ONE, GoTo(Phase.RESOLVE)))
        for action in () if self.actor.is_narrator else self.view.round_actions:
            for move in () if action.paces else self.about(action):
                if isinstance(move.command, Adjust) and move.command.pace is Pace.PLANNED:
                    names = self.view.names(move.who)
                    yield move._replace(words=f"As planned for {names}", rank=Rank.DUE)

    def _drawing(self) -> Iterator[Move]:
        """The foes, then each Lead in turn, with one move for all beside the first."""
        fight = self.view
        undrawn = [a for a in fight.foes_first(fight.unfinished) if a.confirmed and not a.is_drawn]
        dealt = dealable(fight, self.actor) if self.actor.is_narrator else []
        foes = tuple(action.id for action in dealt if not fight.players(action.plan.members))
        draws: Iterator[Move] = filterfalse(self.is_left, self._due(undrawn))
        if len(foes) > 1:
            draws = chain([Move(f"Draw for {len(foes)} foes", DrawAll(foes), rank=Rank.DUE)], draws)
        yield from islice(draws, 1)
        if len(dealt) > max(len(foes), 1):
            everyone = DrawAll(tuple(action.id for action in dealt))
            yield Move(f"Draw all {len(dealt)}", everyone, rank=Rank.LIKELY)
        yield from draws

    def _stage_end(self) -> Iterator[Move]:
        """The next stage's cards are dealt as it begins, unless they are wanted one by one."""
        if (following := next_stage(self.view)) is None:
            yield Move("End the round", EndStage(), rank=Rank.DUE)
            return
        yield Move(f"On to {following.label.lower()} actions", EndStage(True), rank=Rank.DUE)
        yield Move(_ONE_BY_ONE, EndStage())


def _without_leader(fight: Fight, plan: Plan) -> str:
    return f"{plan.title} on {fight[plan.target].name}" if plan.target else plan.title
