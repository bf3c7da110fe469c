"""The fields that make a plan: who rolls, with which scores and which modifiers."""

from collections.abc import Sequence
from contextlib import nullcontext

from tableside.games.story_arc.actions import Action, Effort, Plan, Saved
from tableside.games.story_arc.characters import Character, Sheet
from tableside.games.story_arc.plans import usual_effort
from tableside.games.story_arc.pools import ATTRIBUTES, SKILLS, STARTING_ATTRIBUTE, STARTING_SKILL
from tableside.games.story_arc.scene import Scene
from tableside.table.model.ledger import MODIFIERS
from tableside.table.model.scores import Scores
from tableside.table.model.words import numeral
from tableside.web.screens.play import dice_forms
from tableside.web.ui import html as h
from tableside.web.ui.forms import Form
from tableside.web.ui.html import Node
from tableside.web.ui.page import Page
from tableside.web.ui.saving import keeping

PUBLISHED_DIFFICULTIES = {"Average": 0, "Very difficult": -8, "Incredibly difficult": -14}
_TYPED = {"Attribute": (ATTRIBUTES, STARTING_ATTRIBUTE), "Skill": (SKILLS, STARTING_SKILL)}


def act(page: Page[Scene], who: str, *against: str, contest: bool = False) -> Node:
    """`against` are those tapped on the table."""
    title = page.view[who].name + ("'s contest" if contest else " acts")
    return dice_forms.act(page, who, title, lambda: _plan(page, who, contest, None, against))


def changing(page: Page[Scene], old: Action) -> Plan:
    return _plan(page, old.plan.leader, old.plan.is_contest, old, ())


def _plan(
    page: Page[Scene], leader: str, contest: bool, old: Action | None, against: Sequence[str]
) -> Plan:
    members = dict.fromkeys(who for who in (leader, *against) if who in page.view)
    sides = {page.view[who].is_protagonist for who in members}
    usual = Plan(tuple(map(Effort, members)), against_group=len(members) > 2 and len(sides) > 1)
    form, was = page.form, old.plan if old else usual
    rollers = [leader, *(_opponents(page, was, old) if contest else ())]
    against_group = len(rollers) > 2 and form.choice(
        "group",
        "Compare",
        {False: "Everyone with everyone", True: f"{page.view[leader].name} with each"},
        was.against_group,
    )
    efforts: list[Effort] = []
    for who in rollers:
        before = was.effort(who) or Effort(who)
        if old and old.result(who):
            efforts.append(before)
            continue
        if before.is_blank:
            before = usual_effort(page.view, who, efforts[0] if efforts else None)
        with form.section(page.view[who].name) if contest else nullcontext():
            efforts.append(_effort(page, page.view[who], before, folded=contest))
    with form.fold("name", "Name or save this action", unfolded=bool(was.name)):
        name = form.text("name", "What is being tried", was.name, required=False)
        plan = Plan(tuple(efforts), name, against_group)
        keeping(page, leader, Saved.of(plan))
    return plan


def _opponents(page: Page[Scene], was: Plan, old: Action | None) -> list[str]:
    rolled = [who for who in (old.degrees if old else ()) if who != was.leader]
    others = {c.id: c.name for c in page.view.cast if c.id not in (was.leader, *rolled)}
    opponents = [*rolled, *page.form.choices("against", "Against", others, was.members)]
    if not opponents:
        page.form.incomplete("Choose at least one opponent.")
    return opponents


def _effort(page: Page[Scene], character: Character, old: Effort, *, folded: bool) -> Effort:
    who, form = character.id, page.form.within(character.id)
    if page.actor.calls_out and not page.actor.plays(who):
        form.hint("You enter their degrees when they are called out.")
        return Effort(who)
    if character.is_secret and not page.is_narrator:
        form.hint("The Narrator chooses their Attribute and Skill.")
        return Effort(who)
    sheet = character.sheet or Sheet()
    attribute, typed_attribute = _score(
        form, "Attribute", sheet.attributes, old.attribute, old.typed_attribute
    )
    skill, typed_skill = _score(form, "Skill", sheet.skills, old.skill, old.typed_skill)
    modified = any(term.amount for term in old.modifiers)
    with form.fold("modifiers", "Modifiers", unfolded=modified) if folded else nullcontext():
        difficulty = _difficulty(form, old.difficulty)
        amusement = form.number("amusement", "Amusement", MODIFIERS, old.amusement)
        drama = form.number("drama", "Drama", MODIFIERS, old.drama)
        form.hint("A modifier above 0 helps: for an easy action, or one that improves the story.")
    return Effort(who, attribute, skill, difficulty, amusement, drama, typed_attribute, typed_skill)


def _score(
    form: Form, kind: str, scores: Scores, name: str, typed: int | None
) -> tuple[str, int | None]:
    """The name of a score on the sheet, or else a typed number."""
    options = {each: f"{each} {score}" for each, score in scores.items()} | {"": "Other"}
    usual = "" if typed is not None else name or next(iter(options))
    if scores and (chosen := form.choice(kind, kind, options, usual)):
        return chosen, None
    allowed, start = _TYPED[kind]
    label = f"Typed {kind}"
    return "", form.number(label, label, allowed, start if typed is None else typed)


def _difficulty(form: Form, default: int) -> int:
    difficulty = form.number("difficulty", "Difficulty", MODIFIERS, default)
    form.add(
        h.div(".tiles")[
            [
                h.button(
                    form.setting("difficulty", amount),
                    aria_pressed=str(amount == difficulty).lower(),
                )[h.strong[numeral(amount)], " ", words]
                for words, amount in PUBLISHED_DIFFICULTIES.items()
            ]
        ]
    )
    return difficulty
