# Two images: `tacit`, the server, and `proxy`, which gives it https. compose.yaml runs both.

FROM debian:trixie-slim AS build
RUN apt-get update \
    && apt-get install --yes --no-install-recommends ca-certificates npm python3-venv
RUN python3 -m venv /opt/tacit
WORKDIR /source
COPY . .
# pip builds the app and the wheel. The constraints are the versions that the tests run on.
RUN /opt/tacit/bin/pip install --no-cache-dir --constraint requirements-dev.txt .

FROM debian:trixie-slim AS proxy
RUN apt-get update \
    && apt-get install --yes --no-install-recommends ca-certificates caddy \
    && rm -rf /var/lib/apt/lists/* \
    && install --directory --owner 10002 --group 10002 --mode 700 /data
COPY scripts/Caddyfile /etc/caddy/Caddyfile
ENV HOME=/data XDG_DATA_HOME=/data
USER 10002:10002
VOLUME /data
EXPOSE 80 443
# A pasted address may end in a slash or a dot, which Caddy would take for a path or another name.
CMD ["sh", "-c", "name=${TACIT_DOMAIN%/}; TACIT_DOMAIN=${name%.} exec caddy run --config /etc/caddy/Caddyfile"]

FROM debian:trixie-slim AS tacit
RUN apt-get update \
    && apt-get install --yes --no-install-recommends ca-certificates python3 \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --user-group --home-dir /data --no-create-home tacit \
    && install --directory --owner tacit --group tacit --mode 700 /data
COPY --from=build /opt/tacit /opt/tacit
# With this, every tacit command finds its data in /data/tacit without being told.
ENV XDG_DATA_HOME=/data PATH=/opt/tacit/bin:/usr/local/bin:/usr/bin:/bin
USER 10001:10001
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=30s --timeout=5s --start-period=20s \
    CMD ["python3", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8000); c.request('GET', '/health'); raise SystemExit(c.getresponse().status != 200)"]
CMD ["tacit", "serve", "--host", "0.0.0.0"]
