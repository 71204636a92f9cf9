import click

from load.profile import profile
from load.race import race

main = click.Group(
    help="Benchmarks, which start their own servers on loopback, and a load tool for a staging copy.",
    commands=[race, profile],
    context_settings={"show_default": True},
)

if __name__ == "__main__":
    main(prog_name="python -m load")
