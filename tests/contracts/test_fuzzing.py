"""Schemathesis, seeded, finds no 5xx and no answer outside the document."""

import re
import sys
from collections import Counter
from uuid import uuid4

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import CHECKS, load_all_checks

from tests.contracts.documents import FOLDER, OPENAPI, OPERATIONS, outcome, outcomes
from tests.contracts.tools import run
from tests.contracts.world import World

pytestmark = pytest.mark.slow

SEED = 2025
MAX_BATCHES = 5
CHECK_NAMES = [
    "not_a_server_error",
    "status_code_conformance",
    "content_type_conformance",
    "response_headers_conformance",
    "response_schema_conformance",
]


@pytest.fixture(scope="module")
def schema():
    load_all_checks()
    return schemathesis.openapi.from_dict(OPENAPI)


def make_plausible(case, world):
    """Random text is never a table or a slug, and random times are seldom in order."""
    if isinstance(case.body, dict):
        real = {"table": "english", "id": uuid4().hex, "turn": 0, "closes_at": "2030-06-20T00:00:00Z"}
        case.body = {
            field: real.get(field, value)
            for field, value in case.body.items()
            if field in real or not field.endswith("_at")
        }
        case.body |= {
            field: world.example.get(field)
            for field in ("code", "points", "challenges")
            if field in case.body
        }
        case.body = {field: value for field, value in case.body.items() if field not in ("next", "grades")}
        case.body |= {"name": "Plausible"} if "points" in case.body else {}
    if world.name in ("list_events", "list_attempts"):
        case.query = {name: value for name, value in case.query.items() if name not in ("after", "network")}
    if world.name == "get_leaderboard":
        case.query = {name: value for name, value in case.query.items() if name not in ("format", "offset")}


@pytest.mark.parametrize("name", OPERATIONS)
def test_random_requests_about_real_things_get_documented_answers(installation, schema, name):
    world, seen = World(installation, name), Counter()
    operation = schema[world.path][world.method]
    kinds = re.findall(r"{(\w+)}", world.path)
    cases = operation.as_strategy(GenerationMode.POSITIVE)
    if "invalid_request" in outcomes(name) and (world.example or operation.query):
        cases |= operation.as_strategy(GenerationMode.NEGATIVE)

    # The server remembers earlier requests, so a failure could not be replayed to shrink it.
    @settings(max_examples=40, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
    @given(
        case=cases,
        caller=st.sampled_from(world.callers) | st.sampled_from([*world.callers, *world.tokens]),
        ids=st.fixed_dictionaries({kind: st.sampled_from([*world.ids[kind], None]) for kind in kinds}),
        is_raw=st.booleans(),
    )
    def check(case, caller, ids, is_raw):
        case.path_parameters |= {kind: real for kind, real in ids.items() if real}
        if not is_raw:
            make_plausible(case, world)
        if name == "list_events":
            case.query.pop("wait", None)
        case.headers.pop("Authorization", None)
        if token := world.tokens[caller]:
            case.headers["Authorization"] = f"Bearer {token}"
        response = case.call_and_validate(installation.url, checks=CHECKS.get_by_names(CHECK_NAMES))
        assert outcome(response) in outcomes(name)
        seen[response.status_code] += 1

    # Hypothesis mixes the source's own literals into its draws, so a change to the service can change what a
    # seed gives. A batch in which every request was refused has shown little, and is followed by another.
    for batch in range(MAX_BATCHES):
        seed(SEED + batch)(check)()
        if min(seen) < 300:
            break
    assert min(seen) < 300, f"no request got through: {seen}"


def test_every_boundary_value_gets_a_documented_answer(installation, tmp_path):
    world = World(installation, "place_card")
    for name in ("find_join_code", "get_round", "get_series", "get_standing"):
        world.ids |= World(installation, name).ids
    (tmp_path / "schemathesis.toml").write_text(
        "\n".join(
            [
                f'headers = {{ Authorization = "Bearer {world.tokens["player"]}" }}',
                "[parameters]",
                *(f'"path.{kind}" = "{ids[0]}"' for kind, ids in world.ids.items()),
                '"query.wait" = 0',
                "[[operations]]",
                'include-path-regex = "^/v1/admin/"',
                f'headers = {{ Authorization = "Bearer {world.tokens["operator"]}" }}',
                f'parameters = {{ "path.player_id" = "{installation.api.guest().id}" }}',
            ]
        )
    )
    report = run(
        *(
            sys.executable,
            "-m",
            "schemathesis.cli",
            "run",
            FOLDER / "openapi.json",
            "--url",
            installation.url,
        ),
        *("--seed", SEED, "--phases", "examples,coverage", "--checks", ",".join(CHECK_NAMES)),
        # They would erase what the other requests are about.
        *("--exclude-operation-id", "delete_me", "--exclude-operation-id", "erase_player"),
        *("--exclude-operation-id", "delete_series"),
        cwd=tmp_path,
    )
    assert f"Tested: {len(OPERATIONS) - 3}" in report
    assert "returned only 404" not in report
