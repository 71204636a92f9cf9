"""The `measure` command. It is above the service's features, since a bot is shown the API's own `Game`."""
