import json

import numpy as np
import zxingcpp

from tests.contracts.tools import run
from tests.support.pages import ROOT
from tests.support.programs import require

PROGRAM = """
const { qrModules } = await import(process.argv[1]);
console.log(JSON.stringify(JSON.parse(process.argv[2]).map(qrModules)));
"""


def test_a_reader_gets_the_text_back_from_every_version_with_nothing_to_correct():
    texts = [
        ("https://pöker.example/#/" + "live/friends-abc234" * 30)[:length] for length in range(5, 520, 14)
    ]
    module = ROOT / "service/poker_squares/web/qr.js"
    *codes, too_long = json.loads(
        run(require("node"), "--input-type=module", "-e", PROGRAM, module, json.dumps([*texts, "x" * 521]))
    )
    for text, modules in zip(texts, codes, strict=True):
        picture = (
            np.pad(np.where(modules, 0, 255), 4, constant_values=255)
            .repeat(3, 0)
            .repeat(3, 1)
            .astype(np.uint8)
        )
        found = zxingcpp.read_barcode(picture)
        assert (found.bytes.decode(), found.extra["UEC"]) == (text, 1)
    assert {len(modules) for modules in codes} == set(range(21, 78, 4)) and too_long is None
