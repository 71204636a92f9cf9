# Any image with Python 3.11 or later and its venv module will do. This is the newest that the dependencies
# support. The Makefile and deploy/check-image.sh read its Python and Debian versions from here.
ARG BASE=python:3.15-slim-trixie

# hadolint ignore=DL3006
FROM ${BASE} AS build
ENV PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1
WORKDIR /source
COPY requirements/image.txt requirements/
RUN python3 -m venv /opt/poker-squares \
    && /opt/poker-squares/bin/pip install --require-hashes --no-deps --only-binary :all: -r requirements/image.txt
COPY pyproject.toml README.md ./
COPY clients/js/src clients/js/src
COPY openapi openapi
COPY service service
RUN /opt/poker-squares/bin/pip install --no-deps .

# hadolint ignore=DL3006
FROM ${BASE}
COPY --from=build /opt/poker-squares /opt/poker-squares
# The port is left unset, or it would win over a hosting platform's PORT.
ENV PATH=/opt/poker-squares/bin:$PATH \
    PYTHONDONTWRITEBYTECODE=1 \
    POKER_SQUARES_HOST=0.0.0.0
USER 10001:10001
EXPOSE 8000
# Not /readyz: restarting a node does not mend Redis.
HEALTHCHECK --interval=15s --timeout=5s --start-period=30s \
    CMD ["python3", "-c", "import http.client, os; c = http.client.HTTPConnection('127.0.0.1', int(os.getenv('POKER_SQUARES_PORT') or os.getenv('PORT') or 8000)); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]
ENTRYPOINT ["poker-squares"]
CMD ["serve"]
