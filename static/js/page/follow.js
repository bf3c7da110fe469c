// A map that is larger than its room scrolls to the action, and otherwise stays where it was put.

let followed;

export function followAction() {
  // Measuring before the next frame would lay the page out twice.
  requestAnimationFrame(() => {
    const map = document.getElementById("map");
    const about = map && `${map.dataset.follow} ${map.scrollHeight} ${map.clientHeight}`;
    if (map && about !== followed) bringIntoSight(map, followed ? "auto" : "instant");
    followed = about;
  });
}

// The first matters most, so it has the last word.
function bringIntoSight(map, behavior) {
  const frame = map.getBoundingClientRect();
  let [left, top] = [0, 0];
  for (const id of map.dataset.follow.split(" ").reverse()) {
    const box = document.getElementById(id)?.getBoundingClientRect();
    if (!box) continue;
    left = nearest(left, box.left - frame.left, box.width, map.clientWidth);
    top = nearest(top, box.top - frame.top, box.height, map.clientHeight);
  }
  if (left || top) map.scrollBy({ left, top, behavior });
}

// The shift nearest to `shift` that shows a thing, with some of what is around it.
function nearest(shift, start, length, room) {
  const margin = Math.max(0, Math.min(40, (room - length) / 2));
  return Math.min(Math.max(shift, start + length + margin - room), start - margin);
}
