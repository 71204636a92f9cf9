"""The committed documents."""

import json
from pathlib import Path

ROOT = Path(__file__).parents[2]
FOLDER = ROOT / "openapi"
OPENAPI = json.loads((FOLDER / "openapi.json").read_bytes())
ASYNCAPI = json.loads((FOLDER / "asyncapi.json").read_bytes())
OPERATIONS = {
    operation["operationId"]: (method.upper(), path, operation)
    for path, methods in OPENAPI["paths"].items()
    for method, operation in methods.items()
}
