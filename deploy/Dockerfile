# Build from the repository's root: docker build -f deploy/Dockerfile .
FROM python:3.11-slim-bookworm AS build
WORKDIR /source
COPY pyproject.toml requirements.lock README.md ./
COPY apps apps
COPY config config
COPY locale locale
COPY static static
COPY templates templates
# As constraints, the lock pins every version without bringing the development tools.
RUN python -m venv /opt/ezo && /opt/ezo/bin/pip install --no-cache-dir --constraint requirements.lock .

FROM python:3.11-slim-bookworm
# For `backup` and `restore`. It may not be older than the server in compose.yaml.
RUN apt-get update \
    && apt-get install -y --no-install-recommends postgresql-client-15 \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --create-home ezo \
    && install -d -o ezo -g ezo -m 700 /data
COPY --from=build /opt/ezo /opt/ezo
ENV PATH="/opt/ezo/bin:$PATH" EZO_DATA_DIR=/data PYTHONUNBUFFERED=1
USER 10001
WORKDIR /data
EXPOSE 8000
ENTRYPOINT ["ezo"]
CMD ["serve", "--host", "0.0.0.0"]
