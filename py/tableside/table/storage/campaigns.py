"""A campaign: the records that share an id, of which one holds the party.

The party is never in two places. It is in the scene in play, or between scenes in the campaign's
own record, which also has the campaign's title and notes.
"""

from collections.abc import Iterable
from dataclasses import dataclass, fields, replace
from functools import cached_property

from tableside.table.model.encounter import AnyEncounter, E
from tableside.table.model.notes import for_table
from tableside.table.play.cast import next_label
from tableside.table.play.game import Game
from tableside.table.storage.records import Kind, Stage, Summary

PLAYED = (Kind.ENCOUNTER, Kind.CAMPAIGN)


@dataclass(frozen=True)
class Campaign:
    """A lone encounter is a campaign of one scene, with no record of its own."""

    members: tuple[Summary, ...]
    """The latest first."""

    @cached_property
    def own(self) -> Summary | None:
        return next((each for each in self.members if each.info.kind is Kind.CAMPAIGN), None)

    @cached_property
    def holder(self) -> Summary:
        """Where the party is. Version 1 and restored backups can leave several in play."""
        order = (Stage.PLAYING, Stage.FINISHED, Stage.PREPARED)
        return min(self.members, key=lambda each: order.index(each.info.stage))

    @property
    def title(self) -> str:
        return (self.own or self.members[-1]).title

    @cached_property
    def scenes(self) -> list[Summary]:
        return [each for each in self.members if each is not self.own]

    @property
    def prepared(self) -> list[Summary]:
        """By title, which lets a Narrator number them."""
        waiting = (each for each in self.scenes if _is_waiting(each))
        return sorted(waiting, key=lambda each: each.title.casefold())

    @property
    def earlier(self) -> list[Summary]:
        """The scenes gone by, and then any older state of its own record that a restore left."""
        played = (each for each in self.scenes if not (_is_waiting(each) or each is self.holder))
        return sorted(played, key=lambda each: each.info.kind is Kind.CAMPAIGN)

    @property
    def is_lone(self) -> bool:
        return self.own is None and sum(not each.info.aside for each in self.members) <= 1

    @property
    def edition(self) -> int:
        """That of the latest players' link. It goes from scene to scene with the party."""
        return max(each.info.edition for each in self.members)


def _is_waiting(each: Summary) -> bool:
    return each.info.kind is Kind.ENCOUNTER and each.info.stage is Stage.PREPARED


def grouped(summaries: Iterable[Summary]) -> dict[str, Campaign]:
    """By id. What is deleted or cannot be opened belongs to none."""
    groups: dict[str, list[Summary]] = {}
    for each in summaries:
        if each.info.kind in PLAYED and not (each.info.deleted or each.problem):
            groups.setdefault(each.info.campaign, []).append(each)
    return {key: Campaign(tuple(members)) for key, members in groups.items()}


def with_party(game: Game[E], scene: E, previous: E) -> E:
    """`scene`, joined by the party as they leave `previous`, and by what goes along with them."""
    arriving = game.sequel(previous, scene.title)
    party = {character.name for character in arriving.cast}
    names, waiting = party | {character.name for character in scene.cast}, []
    for character in (c for c in scene.cast if c.id not in arriving):
        name = next_label(character.name, names) if character.name in party else character.name
        names.add(name)
        waiting.append(replace(character, name=name))
    unset = (f.name for f in fields(scene) if getattr(scene, f.name) == f.default)
    joined = replace(scene, **{name: getattr(arriving, name) for name in unset})
    for tracked in (each for each in game.tracked if each.common):
        joined = tracked.merged(arriving, joined, tracked.entries(joined))
    # Loaded afresh, since two valid encounters could merge into one that is not.
    return game.load(game.save(replace(joined, cast=(*arriving.cast, *waiting))), whole=True)


def with_open_notes(scene: E, campaign: AnyEncounter) -> E:
    """The table reads a campaign's notes in the scene that it is shown."""
    return replace(scene, campaign_notes=for_table(campaign.notes))


def without_party(game: Game[E], between: E) -> E:
    """What stays in a campaign's own record while a scene is in play."""
    others = tuple(c.afresh() for c in between.cast if not c.is_protagonist)
    kept = game.encounter_type(title=between.title, id=between.id, cast=others, notes=between.notes)
    return replace(kept, clocks=between.clocks, checks=between.checks)
