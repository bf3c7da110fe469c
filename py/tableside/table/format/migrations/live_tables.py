"""What phones remember of live tables, from version 2 to version 3."""

from tableside.table.format.migrations.version_1 import Document


def upgraded(document: Document) -> Document:
    match document:
        case {"settings": {"private_key": _, "record": _} as hosted}:
            # A table is now wherever its campaign's party is.
            kept = {name: value for name, value in hosted.items() if name != "record"}
            return document | {"settings": _with_seated_members(kept)}
        case {"settings": {"table": table, "packed": _}}:
            # A player's last view, which only stands in until the Narrator's phone sends one.
            return document | {"settings": {"table": table}}
    return document


def _with_seated_members(hosted: Document) -> Document:
    """Version 1 knew a phone only by its seat, and so did version 2 until that phone spoke."""
    match {"seats": {}, "company": {}} | hosted:
        case {"seats": dict(seats), "company": dict(company)}:
            members, arrivals = company.get("members", {}), company.get("arrivals", 0)
            if isinstance(members, dict) and isinstance(arrivals, int):
                new = sorted(set(map(str, seats.values())) - members.keys())
                numbered = enumerate(new, arrivals + 1)
                members = members | {phone: {"number": number} for number, phone in numbered}
                company = company | {"members": members, "arrivals": arrivals + len(new)}
                return hosted | {"company": company}
    return hosted
