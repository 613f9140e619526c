// One tap is one move: the second half of a double tap presses nothing, on any screen.

const [DOUBLE_TAP_MS, DOUBLE_TAP_PX] = [400, 24];

/**
 * Two equal cards in a row are common, and so are several Undos. So controls that are meant for
 * quick taps have `data-repeats`, whose value says what they are for at the moment. A second tap
 * counts if that is still the same.
 * @param {ShadowRoot} root
 */
export function ignoreDoubleTaps(root) {
  /** @type {{ click: MouseEvent, purpose?: string } | undefined} */
  let first;
  const onClick = (/** @type {any} */ click) => {
    if (!click.detail) return; // A key was pressed.
    const purpose = click.target.closest("[data-repeats]")?.dataset.repeats;
    const isRepeat = purpose && purpose === first?.purpose;
    if (!first || isRepeat || !isDouble(first.click, click)) first = { click, purpose };
    else if (click.target.closest("button, summary")) {
      click.stopPropagation();
      click.preventDefault();
    }
  };
  root.addEventListener("click", onClick, true);
}

/** @param {MouseEvent} first @param {MouseEvent} second */
function isDouble(first, second) {
  return (
    second.timeStamp - first.timeStamp < DOUBLE_TAP_MS &&
    Math.hypot(second.x - first.x, second.y - first.y) < DOUBLE_TAP_PX
  );
}
