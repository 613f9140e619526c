"""The elements keep the attributes and properties that they had at commit a301e56."""

import pytest

from tests.browser.widget import SCRIPT

FIELDS = {
    "flip7-advisor": "edition hand total stayed forced_draws waiting opponents table discards "
    "actions deck_count brutal",
    "fliptoons-advisor": "season solo deck dismissed market fame unseen objective",
}
READ = """(tag) => {
  const element = document.createElement(tag);
  const properties = [];
  for (let at = element; at !== HTMLElement.prototype; at = Object.getPrototypeOf(at))
    properties.push(...Object.getOwnPropertyNames(at));
  return [element.constructor.observedAttributes, properties];
}"""


@pytest.mark.parametrize("tag", FIELDS)
def test_the_released_attributes_are_all_still_there(page, embed, tag):
    embed(SCRIPT)
    attributes, properties = page.evaluate(READ, tag)
    assert {"api", "compact", "theme", *FIELDS[tag].replace("_", "-").split()} <= {*attributes}
    assert {"position", "query", *FIELDS[tag].split()} <= {*properties}
