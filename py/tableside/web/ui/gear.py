"""The fields that describe a thing that someone carries."""

from tableside.table.model.encounter import Character
from tableside.table.model.gear import COUNTS, MOST_THINGS, Gear, Thing
from tableside.table.model.notes import LONGEST_TEXT
from tableside.table.model.validation import LONGEST_NAME
from tableside.web.ui.forms import Form


def thing_fields(form: Form, old: Thing | None, holder: Character | None) -> Thing:
    """With no `holder`, it is the party's."""
    was, used_by = (old.name, old.used_by) if old else ("", ())
    # What was once written as free text can be longer than any name.
    if len(was) > LONGEST_NAME or "\n" in was:
        name = form.prose("long", "Thing", was, LONGEST_TEXT)
    else:
        name = form.text("name", "Thing", was)
    count = form.optional_number("count", "Count", COUNTS, old.count if old else None)
    means = [each.name for kind in (holder.means if holder else ()) for each in kind]
    options = {each: each for each in (*used_by, *means)}
    if count is None or not options:
        return Thing(name, count)
    return Thing(name, count, tuple(form.choices("uses", "One is used up by", options, used_by)))


def gear_fields(form: Form, holder: Character) -> Gear:
    rows = form.rows("gear", holder.gear, "thing", MOST_THINGS)
    return tuple(thing_fields(row, old, holder) for row, old in rows)
