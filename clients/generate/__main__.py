"""Usage: python -m clients.generate DOCUMENT CLIENTS_FOLDER"""

import json
import subprocess
import sys
from pathlib import Path

from clients.generate import javascript, python
from clients.generate.contract import Operation, operations

ROOT = Path(__file__).parents[2]
NPM_PROGRAMS = ROOT / "node_modules" / ".bin"


def run(*command: str | Path) -> None:
    subprocess.run(command, check=True)


def write_javascript(document: Path, described: list[Operation], folder: Path) -> None:
    (folder / "src/routes.js").write_text(javascript.routes(described), encoding="utf-8")
    schema = folder / "types/schema.d.ts"
    run(NPM_PROGRAMS / "openapi-typescript", document, "--default-non-nullable=false", "--output", schema)
    # TypeScript does not read the comments of an installed package, so they are turned into declarations.
    declare = ("--allowJs", "--declaration", "--emitDeclarationOnly", "--strict", "--skipLibCheck")
    target = ("--target", "es2023", "--module", "esnext", "--moduleResolution", "bundler")
    run(
        NPM_PROGRAMS / "tsc", *declare, *target, "--outDir", folder / "types", folder / "src/poker-squares.js"
    )


def write_python(document: Path, described: list[Operation], package: Path) -> None:
    files = schemas, blocking, awaitable = [
        package / name for name in ("schemas.py", "_routes.py", "_async_routes.py")
    ]
    blocking.write_text(python.routes(described, is_async=False), encoding="utf-8")
    awaitable.write_text(python.routes(described, is_async=True), encoding="utf-8")
    run(
        *(sys.executable, "-m", "datamodel_code_generator", "--input", document, "--output", schemas),
        *(
            "--input-file-type=openapi",
            "--output-model-type=typing.TypedDict",
            "--target-python-version=3.11",
        ),
        *("--no-use-closed-typed-dict", "--use-field-description", "--use-schema-description"),
        *("--formatters=builtin", "--custom-file-header", python.NOTICE),
    )
    ruff, config = (sys.executable, "-m", "ruff"), ("--quiet", "--config", ROOT / "pyproject.toml")
    run(*ruff, "check", *config, "--fix-only", *files)
    run(*ruff, "format", *config, *files)


def main(document: Path, clients: Path) -> None:
    described = operations(json.loads(document.read_bytes()))
    write_javascript(document, described, clients / "js")
    write_python(document, described, clients / "python/src/poker_squares_sdk")


main(*map(Path, sys.argv[1:]))
