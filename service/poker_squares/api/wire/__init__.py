"""What crosses the wire. These are not the stored types, so a secret is sent only if a line here sends it."""
