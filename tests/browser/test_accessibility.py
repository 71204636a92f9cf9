import pytest

from tests.browser.screen import DESKTOP, Screen
from tests.browser.tour import set_scene, tour

pytestmark = pytest.mark.slow

FAULTS = """async () => {
    while (document.querySelector("[aria-busy]")) await new Promise(requestAnimationFrame);
    return (await axe.run({ resultTypes: ["violations"] })).violations.flatMap(
        (fault) => fault.nodes.map((node) => `${fault.id}: ${node.html} ${node.failureSummary}`));
}"""


@pytest.mark.parametrize(("scheme", "device"), [("light", {}), ("dark", DESKTOP)], ids=["light", "dark"])
def test_axe_finds_no_fault_in_any_view(node, clock, new_device, axe_source, scheme, device):
    set_scene(node, clock)
    page = new_device(color_scheme=scheme, **device)
    page.add_init_script(axe_source)

    faults = {view: page.evaluate(FAULTS) for view in tour(Screen(page, node))}
    assert {view: found for view, found in faults.items() if found} == {}


@pytest.mark.parametrize(("preference", "moves"), [("no-preference", True), ("reduce", False)])
def test_cards_move_unless_motion_is_reduced(node, new_device, preference, moves):
    screen = Screen(new_device(reduced_motion=preference), node).open()
    running = screen.square(0).evaluate("square => (square.click(), document.getAnimations().length)")
    assert (running > 0) == moves
