"""The button that saves a form's action on the character who takes it."""

from tableside.table.model.renames import Named
from tableside.table.play.saved_actions import Keep
from tableside.web.ui.page import AnyPage
from tableside.web.ui.widgets import buttons, tag


def keeping(page: AnyPage, who: str, saved: Named) -> None:
    keeper = page.view[who]
    if saved in keeper.saved:
        page.form.add(tag(f"Saved on {keeper.name}", "good"))
    elif page.form.is_valid:
        page.form.add(buttons(page.button(f"Save on {keeper.name}", Keep(keeper.id, saved))))
