"""Answers that are streamed, and that a browser saves as a file."""

from collections.abc import AsyncIterator

from litestar.response import Stream


async def download(name: str, media_type: str, chunks: AsyncIterator[bytes], headers_only: bool) -> Stream:
    # The content type is set as a header, because the route's `media_type` overrides a stream's own.
    headers = {"Content-Type": media_type, "Content-Disposition": f'attachment; filename="{name}"'}
    if headers_only:
        return Stream((), headers=headers)
    # Read the first chunk before the status is sent, so that an outage can still be answered with a 503.
    first = await anext(chunks)

    async def whole() -> AsyncIterator[bytes]:
        yield first
        async for chunk in chunks:
            yield chunk

    return Stream(whole(), headers=headers)
