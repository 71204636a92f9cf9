"""The process around the app: listening, workers, logs, and the bounds on what a client can cost."""
