"""WCAG 2.2 AA, as far as axe can tell, on a page as it stands."""

import pytest

from tests.support.commands import PROJECT

AXE = PROJECT / "node_modules/axe-core/axe.min.js"
STANDARDS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
RUN = """async (values) => {
    // A colour caught halfway through a fade is not one that anybody reads.
    for (const animation of document.getAnimations())
        if (animation.effect.getComputedTiming().endTime !== Infinity) animation.finish();
    const runOnly = { type: "tag", values };
    const found = await axe.run({ runOnly, resultTypes: ["violations"], iframes: false, preload: false });
    return found.violations.flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`));
}"""


def violations(page):
    if not AXE.exists():
        pytest.skip("axe is not installed (run `npm ci`), so accessibility was not tested")
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text())  # a script tag would break the Content-Security-Policy
        page.add_init_script(path=AXE)  # for its later pages, which is cheaper
    return page.evaluate(RUN, STANDARDS)


def assert_accessible(page):
    found = violations(page)
    assert not found, "\n".join([page.url, *found])
