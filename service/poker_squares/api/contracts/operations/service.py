from poker_squares.api.contracts.operation import MONITOR, PUBLIC, Operation

TABLES = {
    "list_tables": Operation(
        "List the scoring tables",
        "Build a table picker from this, as later releases may have more.",
        PUBLIC,
        {200: "Every table."},
        uses_store=False,
    ),
    "get_table": Operation(
        "Read a scoring table", "A table never changes.", PUBLIC, {200: "The table."}, uses_store=False
    ),
}

HEALTH = {
    "check_health": Operation(
        "Check that the process lives",
        "It does not ask Redis.",
        PUBLIC,
        {200: "The process answers."},
        uses_store=False,
    ),
    "check_readiness": Operation(
        "Check that the node can serve", "It asks Redis.", PUBLIC, {200: "Redis answers."}
    ),
    "get_metrics": Operation(
        "Read the metrics",
        "Answers 403 until POKER_SQUARES_METRICS_TOKEN is set.",
        MONITOR,
        {200: "Prometheus's text format."},
        text={"text/plain": "poker_squares_placements_total 25.0\n"},
        uses_store=False,
    ),
}
