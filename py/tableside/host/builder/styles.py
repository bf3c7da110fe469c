"""The one style sheet, with the typefaces and the emblems that it leads to."""

import hashlib
import json
import re
from collections.abc import Iterator
from pathlib import PurePosixPath

from tableside.host.builder.assets import Assets
from tableside.host.builder.checkout import NODE_MODULES, STATIC
from tableside.table.model.emblems import listings

TYPEFACES = ("figtree", "fraunces")

# Other scripts are left to the phone's own fonts. The second is fetched only for a name like Łucja.
_LATIN_FACE = re.compile(
    r"@font-face \{[^}]*?\./(files/\w+-latin(?:-ext)?-wght-normal\.woff2)[^}]*}"
)


def sheet(assets: Assets) -> bytes:
    ours = (path.read_text("utf-8") for path in sorted(STATIC.glob("css/*.css")))
    return "\n".join([*_typefaces(assets), *ours, *_emblems(assets)]).encode()


def _typefaces(assets: Assets) -> Iterator[str]:
    for name in TYPEFACES:
        package = NODE_MODULES / "@fontsource-variable" / name
        for rule in _LATIN_FACE.finditer((package / "wght.css").read_text("utf-8")):
            url = assets.add_file(package / rule[1])
            yield rule[0].replace(rule[1], PurePosixPath(url).name)


def _emblems(assets: Assets) -> Iterator[str]:
    """A file and a class for each, so that a browser fetches only those that it shows."""
    package = json.loads((NODE_MODULES / "@iconify-json/game-icons/icons.json").read_bytes())
    opening = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">'
    pictures = {
        name: f"{opening.format_map(package)}{package['icons'][listing.icon]['body']}</svg>"
        for name, listing in listings().items()
    }
    # They share one hash, since hundreds of different ones would not compress.
    digest = hashlib.sha256(json.dumps(pictures).encode()).hexdigest()[:12]
    for name, picture in pictures.items():
        file = f"emblem-{name}-{digest}.svg"
        assets.add_hashed(file, picture.encode())
        # Every browser knows the prefixed name, and Chrome before 120 knows no other.
        yield f".emblem-{name} {{ -webkit-mask-image: url({file}); }}"
