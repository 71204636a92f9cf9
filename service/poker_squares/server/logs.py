"""One JSON object a line on standard error."""

import logging
import traceback
from datetime import UTC, datetime

import msgspec
from redis import RedisError

_STANDARD = {*vars(logging.makeLogRecord({})), "message", "asctime", "color_message"}
# These describe the program or its surroundings. Other messages quote data, which could be a seed or a token.
_QUOTABLE = (OSError, RedisError, RuntimeError, TypeError, AttributeError, NameError, ImportError)


class JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        message = record.getMessage().strip()
        if record.name == "asyncio":  # It goes on to print the arguments and results of callbacks.
            message = message.partition("\n")[0].partition("(")[0]
        line = {
            "time": datetime.fromtimestamp(record.created, UTC),
            "level": record.levelname.lower(),
            "logger": record.name,
            "pid": record.process,
            "message": message,
            **{name: _plain(value) for name, value in vars(record).items() if name not in _STANDARD},
        }
        if record.exc_info and record.exc_info[1]:
            line["errors"] = _chain(record.exc_info[1])
        return msgspec.json.encode(line).decode()


def log_as_json() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(JsonFormatter())
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.captureWarnings(True)
    logging.getLogger("poker_squares").setLevel(logging.INFO)
    # Below errors, uvicorn logs each socket's URL. A client's bad text is no error of ours, and could flood.
    uvicorn = logging.getLogger("uvicorn.error")
    uvicorn.setLevel(logging.ERROR)
    uvicorn.addFilter(lambda record: not str(record.msg).startswith("Invalid UTF-8"))


def _plain(value: object) -> object:
    """Anything with parts could hold a seed, so only its type is shown."""
    return value if value is None or isinstance(value, str | int | float) else type(value).__name__


def _chain(error: BaseException, depth: int = 5) -> list[dict[str, object]]:
    """The error, and then what led to it."""
    frames = traceback.extract_tb(error.__traceback__)
    described: dict[str, object] = {"type": type(error).__name__}
    if isinstance(error, _QUOTABLE):
        described["message"] = str(error).encode(errors="replace").decode()
    described["stack"] = [f"{frame.filename}:{frame.lineno} in {frame.name}" for frame in frames]
    cause = (
        error.exceptions[0] if isinstance(error, BaseExceptionGroup) else error.__cause__ or error.__context__
    )
    return [described, *(_chain(cause, depth - 1) if cause and depth else [])]
