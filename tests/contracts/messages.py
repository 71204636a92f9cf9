"""Holds socket messages to the committed AsyncAPI document."""

from jsonschema_rs import Draft7Validator

from tests.contracts.documents import ASYNCAPI


def _validators(action):
    tags = [
        message["$ref"].rpartition("/")[2]
        for operation in ASYNCAPI["operations"].values()
        if operation["action"] == action
        for message in operation["messages"]
    ]
    components = ASYNCAPI["components"]
    return {
        tag: Draft7Validator(
            {"allOf": [components["messages"][tag]["payload"]], "components": components},
            validate_formats=True,
        )
        for tag in tags
    }


_FROM_SERVER = _validators("send")


def check_server_message(message: dict):
    validator = _FROM_SERVER.get(message.get("type"))
    assert validator, f"asyncapi.json has no such message from the server: {message}"
    faults = [f"{fault.instance_path}: {fault.message}" for fault in validator.iter_errors(message)]
    assert not faults, f"{message} breaks asyncapi.json at {'; '.join(faults)}"
