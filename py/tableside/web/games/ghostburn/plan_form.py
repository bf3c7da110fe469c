"""The form for one use of a trick: the trick, its target, and whatever helps or hinders."""

from contextlib import nullcontext

from tableside.games.ghostburn.characters import Character
from tableside.games.ghostburn.group_tricks import SaveTrick
from tableside.games.ghostburn.levels import Level
from tableside.games.ghostburn.plans import can_resist, presets, usual_plan
from tableside.games.ghostburn.scene import Scene
from tableside.games.ghostburn.sheets import Item
from tableside.games.ghostburn.tricks import CIRCUMSTANCES, Basis, Plan, Saved, Trick
from tableside.table.model.ledger import MODIFIERS, Term
from tableside.table.model.words import signed
from tableside.table.play.life_cycle import require_possible
from tableside.web.games.ghostburn.trick_form import LEVEL_CHIPS, detail_fields, roll_fields
from tableside.web.ui.fields import modifiers
from tableside.web.ui.forms import Form
from tableside.web.ui.page import Page
from tableside.web.ui.saving import keeping
from tableside.web.ui.widgets import buttons, tag

_NPC_TRICK = Trick("Trick")


class PlanForm:
    def __init__(self, page: Page[Scene], roller: Character) -> None:
        self.page = page
        self.scene = page.view
        self.form = page.form
        self.roller = roller
        self.old: Plan | None = None
        self.aimed_at = ""

    def new(self, preset: str, target: str) -> Plan:
        """`preset` is the key of the saved trick to start from, if any."""
        plans = presets(self.scene, self.roller)
        saved = {plan.trick.name: plan for plan in plans.values()}
        self.aimed_at = target
        if not saved:
            return self._read(None)
        options = {"": "A new trick"} | {name: name for name in saved}
        # A link that names a trick starts from it, whichever was chosen last time.
        named = plans[preset].trick.name if preset in plans else ""
        asking = self.form.until_left() if preset else self.form
        if name := asking.held_choice("saved", "Trick", options, named, compact=True):
            self.form = self.form.within("saved").within(name)
        if name and (saved[name].trick.strike or any(s.name == name for s in self.roller.saved)):
            self.old = saved[name]
        return self._read(saved[name].trick if name else None)

    def changed(self, old: Plan) -> Plan:
        self.old = old
        return self._read(old.trick)

    def _read(self, known: Trick | None) -> Plan:
        form, old, npc = self.form, self.old, not self.roller.is_protagonist
        core = _NPC_TRICK
        if not npc:
            with form.fold("roll", "Ability, skill and difficulty") if known else nullcontext():
                core = roll_fields(form, self.roller.scores, known)
        start = old or usual_plan(self.scene, self.roller, core)
        target = self._target(core, self.aimed_at or start.target)
        needs_number = self._needs_number(core, target)
        level, opposition = None, None
        if needs_number:
            level, opposition = self._number(core, target, needed=True)
        shifts = () if core.is_opposed else self._circumstances(start)
        gear = "" if npc else self._item("Gear", self.roller.scores.gear, start.gear)
        aug = "" if npc else self._item("Aug", self.roller.scores.augs, start.aug)
        with form.fold("more", "More options, and saving"):
            trick = detail_fields(form, core, known, npc=npc)
            bonus = form.number("bonus", "Other bonus", MODIFIERS, start.other_bonus)
            if not needs_number and self.page.is_narrator:
                level, opposition = self._number(core, target, needed=False)
            if not core.is_opposed:
                others = [term for term in start.shifts if term not in CIRCUMSTANCES]
                form.hint("A modifier shifts the DL by whole levels.")
                shifts += modifiers(form, others, "Levels")
            who = target.id if target else ""
            plan = Plan(
                self.roller.id,
                trick,
                who,
                gear,
                aug,
                bonus,
                shifts,
                level,
                opposition,
                start.weapon,
            )
            if not trick.rescue:
                keeping(self.page, self.roller.id, Saved.of(plan))
            if not (npc or trick.strike or trick.rescue):
                self._saving(trick)
        require_possible(self.scene, plan)
        return plan

    def _target(self, trick: Trick, default: str) -> Character | None:
        others = [character for character in self.scene.cast if character is not self.roller]
        if trick.is_resisted:
            able = (c for c in others if can_resist(c, trick) or c.id == default)
            labels = {c.id: _as_opponent(c, trick) for c in able} | {"": "Someone else"}
            form = self.form.about(trick.trait == "Security")
            picked = form.held_choice("target", "Target", labels, default)
        else:
            labels = {"": "Nobody"} | {character.id: character.name for character in others}
            picked = self.form.choice("on", "Target", labels, default, compact=True)
        return self.scene.by_id.get(picked)

    def _needs_number(self, trick: Trick, target: Character | None) -> bool:
        """Whether the difficulty has to be typed on this phone."""
        actor = self.page.actor
        if actor.proposes or trick.basis is Basis.STATIC:
            return False
        if target is None or trick.basis is Basis.IMPROVISED:
            return True
        if target.sheet is None:
            return actor.decides
        return not (target.sheet.threat if trick.is_opposed else trick.trait in target.sheet.traits)

    def _number(
        self, trick: Trick, target: Character | None, *, needed: bool
    ) -> tuple[Level | None, int | None]:
        """The GM's DL or opposed bonus. Unless `needed`, it may stand in for the usual one."""
        form = self.form.within("needed" if needed else "instead")
        if trick.is_resisted:
            form = form.about(trick.trait, target and target.id)
        if trick.is_opposed:
            typed = self.old.opposition if self.old else None
            blank = "?" if needed else "Threat"
            bonus = form.optional_number("opposition", "GM's bonus", MODIFIERS, typed, blank)
            if needed and bonus is None:
                form.incomplete("Enter the bonus that the GM adds.")
            return None, bonus
        picked = self.old.level if self.old else None
        return _level(form, trick, picked, needed=needed), None

    def _circumstances(self, start: Plan) -> tuple[Term, ...]:
        terms = {term.label: term for term in CIRCUMSTANCES}
        chips = {label: f"{label} {signed(term.amount)}" for label, term in terms.items()}
        before = [term.label for term in start.shifts if term in CIRCUMSTANCES]
        return tuple(terms[on] for on in self.form.choices("shifts", "Level shifts", chips, before))

    def _item(self, label: str, items: tuple[Item, ...], default: str) -> str:
        chips = {item.name: f"{item.name} {signed(item.bonus)}" for item in items}
        return self.form.choice(label, label, {"": "None"} | chips, default) if items else ""

    def _saving(self, trick: Trick) -> None:
        if trick in self.scene.tricks:
            self.form.add(tag("Saved for the group", "good"))
        elif self.form.is_valid:
            taken = any(saved.name == trick.name for saved in self.scene.tricks)
            label = (
                f"Replace the saved “{trick.name}”"
                if taken
                else f"Save as “{trick.name}” for the group"
            )
            self.form.add(buttons(self.page.button(label, SaveTrick(trick))))


def _level(form: Form, trick: Trick, picked: Level | None, *, needed: bool) -> Level | None:
    if needed and not trick.trait:
        return form.choice("level", "DL that the GM picks", LEVEL_CHIPS, picked or Level.MODERATE)
    unset: dict[Level | None, str] = {None: "Not given" if needed else "As usual"}
    if not needed:
        return form.choice("level", "Overrule the DL", unset | LEVEL_CHIPS, picked, compact=True)
    # A trait has a true value that this phone does not know, so no default would be right.
    level = form.choice("level", f"{trick.trait}, as the GM gives it", unset | LEVEL_CHIPS, picked)
    if level is None:
        form.incomplete(f"Pick the target's {trick.trait}.")
    return level


def _as_opponent(character: Character, trick: Trick) -> str:
    """Their name and, if it is known, the number that they bring."""
    sheet = character.sheet
    if sheet and sheet.threat and trick.is_opposed:
        return f"{character.name}: {signed(sheet.threat)}"
    number = sheet and sheet.traits.get(trick.trait)
    return f"{character.name}: {Level(number).label}" if number else character.name
