"""`python -m poker_squares.api.contracts FOLDER` writes both documents there."""

import json
from pathlib import Path

import click

from poker_squares.api.contracts import asyncapi, openapi


@click.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
def main(folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    for name, document in (("openapi.json", openapi.document()), ("asyncapi.json", asyncapi.document())):
        (folder / name).write_bytes(json.dumps(document, indent=2).encode() + b"\n")


if __name__ == "__main__":
    main()
