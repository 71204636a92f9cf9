"""Usage: python -m clients.generate DOCUMENT CLIENTS_FOLDER"""

import json
import sys
from pathlib import Path

from clients.generate import javascript
from clients.generate.contract import operations

document, clients = map(Path, sys.argv[1:])
described = operations(json.loads(document.read_bytes()))
(clients / "js/src/routes.js").write_text(javascript.routes(described), encoding="utf-8")
