"""The `doctor` command, which checks an installation and changes nothing."""
