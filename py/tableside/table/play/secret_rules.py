"""The Narrator's say over what the gate holds back."""

from dataclasses import dataclass, replace

from tableside.table.log.gate import showing
from tableside.table.log.phrases import Said
from tableside.table.model.encounter import AnyEncounter
from tableside.table.model.refusals import require
from tableside.table.play.commands import Command, Context


@dataclass(frozen=True)
class ShowAnyway(Command[AnyEncounter]):
    """Let one text through, wherever it stands. Any change to it is held back afresh."""

    text: str

    def run(self, encounter: AnyEncounter, context: Context) -> AnyEncounter:
        context.log(Said.SHOWN_ANYWAY, text=self.text)
        return showing(encounter, [self.text])


@dataclass(frozen=True)
class GiveUpSecret(Command[AnyEncounter]):
    """Stop guarding the name of someone who left unrevealed."""

    name: str

    def run(self, encounter: AnyEncounter, context: Context) -> AnyEncounter:
        require(self.name in encounter.unrevealed, "That name is no secret.")
        context.log(Said.NO_SECRET, name=self.name)
        return replace(
            encounter, unrevealed=tuple(n for n in encounter.unrevealed if n != self.name)
        )


COMMANDS = (ShowAnyway, GiveUpSecret)
