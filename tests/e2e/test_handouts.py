"""Pictures and Markdown in a real browser, and a whisper's bytes on the wire."""

import base64
import io
import json
from random import Random

from PIL import ExifTags, Image
from playwright.sync_api import expect

from support.live_tables import join, open_table, settings
from support.steps import tap, token
from support.wiretaps import Keys, unbundle, unseal, wiretap
from tableside.table.sharing import links

STORED = """async (name) => {
  const done = (request) => new Promise((then) => (request.onsuccess = () => then(request.result)));
  const database = await done(indexedDB.open("tableside-pictures"));
  const store = database.transaction("bytes").objectStore("bytes");
  return name ? [...new Uint8Array(await done(store.get(name)))] : done(store.getAllKeys());
}"""


def photo(width, height, seed=0):
    """Noise, which is the hardest to shrink, from a camera that was on its side and knew where."""
    coarse = (width // 4, height // 4)
    noise = Image.frombytes("RGB", coarse, Random(seed).randbytes(3 * coarse[0] * coarse[1]))
    exif, file = Image.Exif(), io.BytesIO()
    exif[ExifTags.Base.Orientation] = 6
    exif[ExifTags.Base.GPSInfo] = {ExifTags.GPS.GPSLatitudeRef: "N"}
    noise.resize((width, height)).save(file, "JPEG", exif=exif)
    return file.getvalue()


def choose(page, contents, label="Add a picture"):
    file = {"name": "photo.jpg", "mimeType": "image/jpeg", "buffer": contents}
    page.get_by_label(label).set_input_files(file)


def write(narrator, text, to, picture=None):
    """Returns the picture's name."""
    tap(narrator, "Log", "Handouts", "New handout")
    narrator.get_by_label("Words").fill(text)
    name = None
    if picture:
        choose(narrator, picture)
        name = narrator.locator(".picture-field stored-picture").get_attribute("name")
    narrator.get_by_role("radio", name=to).check()
    tap(narrator.locator("#next"), "Save" if to == "Later" else "Show")
    return name


def test_a_photo_is_shrunk_upright_and_without_its_place_and_goes_into_a_backup(
    narrator, new_phone, site_url
):
    tap(narrator, "Cast", "Edit Isa")
    narrator.get_by_text("Emblem and colour").click()
    for contents, refusal in ((b"<svg>", "not a picture"), (bytes(30_000_001), "over 30 MB")):
        choose(narrator, contents, "Add a portrait")
        expect(narrator.get_by_role("alert").filter(has_text=refusal)).to_be_visible()
    choose(narrator, photo(400, 600), "Add a portrait")
    expect(narrator.get_by_role("img", name="The portrait")).to_be_visible()
    tap(narrator, "Save")
    name = write(narrator, "", "Later", photo(2400, 1600))
    kept = bytes(narrator.evaluate(STORED, name))
    image = Image.open(io.BytesIO(kept))
    assert len(kept) <= 300_000
    assert (round(image.height / image.width, 1), dict(image.getexif())) == (1.5, {})

    tap(narrator, "All campaigns")
    with narrator.expect_download() as saving:
        tap(narrator, "Back up everything")
    backup = json.loads(saving.value.path().read_bytes())
    assert base64.b64decode(backup["pictures"][name]) == kept
    backup["pictures"][name] = base64.b64encode(kept[:-1]).decode()
    other = new_phone()
    other.goto(site_url)
    file = {"name": "b.json", "mimeType": "application/json", "buffer": json.dumps(backup).encode()}
    other.locator("input[type=file]").set_input_files(file)
    expect(other.get_by_text("1 picture could not be stored")).to_be_visible()
    tap(other, "Continue")
    expect(token(other, "Isa").locator("..").locator("img")).to_be_visible()


def test_only_a_picture_that_nothing_has_named_for_a_month_is_cleared_away(narrator):
    undone = write(narrator, "", "Later", photo(40, 40, seed=1))
    tap(narrator, "Undo", "New handout")
    choose(narrator, photo(40, 40, seed=2))
    expect(narrator.get_by_role("img", name="The picture")).to_be_visible()
    tap(narrator, "Cancel")
    assert len(narrator.evaluate(STORED)) == 2
    narrator.add_init_script("const now = Date.now; Date.now = () => now() + 31 * 864e5")
    narrator.reload()
    for _ in range(60):
        if len(left := narrator.evaluate(STORED)) < 2:
            break
        narrator.wait_for_timeout(500)
    assert left == [undone]


def test_markdown_is_fetched_when_needed_and_runs_and_fetches_nothing(narrator):
    fetched = "performance.getEntriesByType('resource').some(({ name }) => /marked/.test(name))"
    tap(narrator, "Log", "Handouts")
    assert not narrator.evaluate(fetched)
    hostile = "<img src=x> ![map](https://a.example/m.png) [run](javascript:alert(1))"
    write(narrator, f"**Wet** boots\n- [Tides](https://a.example/)\n\n{hostile}", "Later")
    words = narrator.locator("mark-down").last
    expect(words.locator("strong")).to_have_text("Wet")
    expect(words.get_by_role("link")).to_have_text(["Tides"])
    expect(words.locator("p").last).to_have_text(hostile)
    expect(words.locator("img")).to_have_count(0)
    assert narrator.evaluate(fetched)


def test_a_whisper_and_its_picture_are_in_no_bytes_that_another_phone_receives(narrator, new_phone):
    isa, tv = new_phone(), new_phone(viewport={"width": 1280, "height": 720})
    (_, to_isa), (_, to_tv) = wiretap(isa), wiretap(tv)
    link = open_table(narrator)
    join(isa, link, "Isa")
    join(tv, link, "Just watch")
    unshown = write(narrator, "Not yet.", "Later", photo(40, 40, seed=1))
    before = len(to_tv)
    secret = write(narrator, "Wet boots.", "Isa alone", photo(1200, 900, seed=2))
    isa.get_by_role("link", name="For Isa alone").click()
    expect(isa.get_by_role("img", name="Wet boots.")).to_be_visible()
    assert all(len(sealed) < 2000 for _, sealed in to_tv[before:])
    public = write(narrator, "Candles gutter.", "To the table", photo(1200, 900, seed=3))
    expect(tv.get_by_role("img", name="The picture on show")).to_be_visible()
    tv.reload()
    expect(tv.get_by_role("img", name="The picture on show")).to_be_visible()

    def opened(phone, received):
        keys = Keys(settings(narrator, "host")["invite"], settings(phone, "guest")["private_key"])
        for topic, sealed in received:
            assert len(sealed) < 256 * 1024
            is_bundle = topic.endswith("/all")
            for text in unbundle(keys, sealed) if is_bundle else [unseal(keys.inward, sealed)]:
                head, _, body = text.decode().partition("\n")
                assert not (is_bundle and head.startswith("parcel"))
                yield (
                    head,
                    json.dumps(links.unpack(body)) if body and "picture-" not in head else body,
                )

    on_tv, on_isa = list(opened(tv, to_tv)), list(opened(isa, to_isa))
    assert all(each in str(on_isa) for each in ("Wet boots", secret))
    assert not any(each in str(on_tv) for each in ("Wet boots", secret, "Not yet", unshown))
    pieces = "".join(body for head, body in on_tv if public in head)
    assert base64.b64decode(pieces) == bytes(narrator.evaluate(STORED, public))
