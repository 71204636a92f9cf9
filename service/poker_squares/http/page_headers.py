"""The security and caching headers that are sent with every web page and static file."""


def content_security_policy(framed_by: tuple[str, ...] = ()) -> str:
    """Returns the policy for a page that only the origins in `framed_by` may put in a frame."""
    policy = "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'"
    # The source `*` would leave out a page that is itself a sandboxed frame, as site builders use.
    if "*" in framed_by:
        return policy
    return f"{policy}; frame-ancestors " + (" ".join(framed_by) or "'none'")


CONTENT_SECURITY_POLICY = content_security_policy()
PAGE_HEADERS = {
    "Content-Security-Policy": CONTENT_SECURITY_POLICY,
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    # Most files keep their names from release to release, so a browser must not mix old ones with new.
    "Cache-Control": "no-cache",
}
