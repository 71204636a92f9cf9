from litestar import get, route
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4

from poker_squares.api.call import Call
from poker_squares.api.routes.pages import READ
from poker_squares.api.wire.common import Health
from poker_squares.metrics import exposition
from poker_squares.play.callers import is_secret
from poker_squares.refusals import Refusal


@route("/healthz", http_method=READ)  # Many uptime monitors send HEAD.
async def check_health() -> Health:
    return Health("ok")


@route("/readyz", http_method=READ)
async def check_readiness(request: Call) -> Health:
    await request.node.ping()
    return Health("ok")


@get("/metrics", media_type=CONTENT_TYPE_PLAIN_0_0_4.partition("; charset")[0])
async def get_metrics(request: Call) -> bytes:
    secret = request.node.settings.metrics_token
    if secret is None:
        raise Refusal("forbidden", "Metrics are off. Set POKER_SQUARES_METRICS_TOKEN and restart.")
    if not is_secret(request.token, secret):
        raise Refusal("unauthenticated", "Send the value of POKER_SQUARES_METRICS_TOKEN as the bearer token.")
    return exposition()


ROUTES = [check_health, check_readiness, get_metrics]
