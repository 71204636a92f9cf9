"""The web client's own messages, so that a test can find a control by its name in any language."""

from functools import cache

from fluent.runtime import FluentBundle, FluentResource

from tests.support.pages import ROOT

MESSAGES = ROOT / "clients/web/src/i18n/messages"
LANGUAGES = sorted(file.stem for file in MESSAGES.glob("*.ftl"))


@cache
def _bundle(language):
    bundle = FluentBundle([language], use_isolating=False)
    bundle.add_resource(FluentResource((MESSAGES / f"{language}.ftl").read_text("utf-8")))
    return bundle


def message(language, message_id, /, **values):
    bundle = _bundle(language)
    text, errors = bundle.format_pattern(bundle.get_message(message_id).value, values)
    assert errors == []
    return text
