FROM python:3.11-slim-bookworm AS build
WORKDIR /opt/source
COPY requirements.lock ./
RUN python3 -m venv /opt/flip-odds \
    && /opt/flip-odds/bin/pip install --no-cache-dir --require-hashes -r requirements.lock
COPY pyproject.toml README.md LICENSE openapi.yaml ./
COPY odds odds
COPY service service
RUN /opt/flip-odds/bin/pip install --no-cache-dir --no-deps .
COPY deploy/with-image-kernels /opt/flip-odds/bin/
RUN sh /opt/flip-odds/bin/with-image-kernels /opt/flip-odds/bin/flip-odds warm-up

FROM python:3.11-slim-bookworm
COPY --from=build /opt/flip-odds /opt/flip-odds
ENV PATH=/opt/flip-odds/bin:$PATH
ENV FLIP_ODDS_HOST=0.0.0.0 FLIP_ODDS_PORT=8000
USER 65534:65534
EXPOSE 8000
HEALTHCHECK --interval=15s --timeout=5s --start-period=60s \
    CMD ["python3", "-c", "import http.client, os; c = http.client.HTTPConnection('127.0.0.1', int(os.environ['FLIP_ODDS_PORT'])); c.request('GET', '/health'); raise SystemExit(c.getresponse().status != 200)"]
ENTRYPOINT ["sh", "/opt/flip-odds/bin/with-image-kernels", "flip-odds"]
CMD ["serve"]
