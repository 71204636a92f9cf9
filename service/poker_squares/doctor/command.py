"""The `doctor` command's flags, and the order of its checks."""

import logging
import os
import platform
import signal

import click

from poker_squares.setting_parsers import site_address
from poker_squares.settings import BadSetting, read_settings


def _typed_site(_context: click.Context, _parameter: click.Parameter, typed: str | None) -> str | None:
    """Returns the site's address, which may be typed without its scheme or copied from a page of the site."""
    if typed is None:
        return None
    address = typed.strip().partition("#")[0]
    try:
        return site_address(address if "://" in address else f"https://{address}")
    except ValueError as error:
        raise click.BadParameter(str(error)) from None


@click.command()
@click.argument("site", required=False, callback=_typed_site)
@click.option("--redis-url", metavar="URL", help="As for serve.")
@click.option("--data-dir", metavar="DIR", help="As for serve.")
def doctor(site: str | None, **flags: str | None) -> None:
    """Check the settings and the store, and say what to mend. It changes nothing.

    Run it with the service's own variables. Given SITE, such as https://poker.example.com, it also checks the
    site and its proxy from outside. The status is 1 if there is a problem, and 0 if there are only warnings.
    """
    from poker_squares.doctor.report import VERSION, Report
    from poker_squares.doctor.settings import check_settings
    from poker_squares.doctor.site import check_site
    from poker_squares.doctor.store import check_store

    # The report says all that a node's log would.
    logging.disable()
    # A stopped store's temporary copy must be removed however the command is stopped.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    report = Report()
    click.echo(f"poker-squares {VERSION}, on Python {platform.python_version()}")
    report.section("Settings")
    try:
        settings = read_settings(os.environ, flags)
    except BadSetting as error:
        report.problem(str(error))
    else:
        check_settings(report, settings, os.environ)
        report.section("Store")
        check_store(report, settings)
        report.section("Site")
        if site:
            check_site(report, settings, site)
        else:
            report.fact("not checked", "give its address, as in `poker-squares doctor https://example.com`")
    report.sum_up()
    raise SystemExit(1 if report.problems else 0)
