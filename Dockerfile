# Untried: this file has not been built yet. See docs/deploying.md.
FROM python:3.11-slim AS install
COPY . /source
RUN python -m venv /opt/xlexica && /opt/xlexica/bin/pip install --no-cache-dir /source

FROM python:3.11-slim
# LightGBM needs OpenMP.
RUN apt-get update && apt-get install -y --no-install-recommends libgomp1 && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --create-home xlexica
COPY --from=install /opt/xlexica /opt/xlexica
USER 10001
ENV PATH=/opt/xlexica/bin:$PATH XLEXICA_HOST=0.0.0.0 XLEXICA_PORT=8080
EXPOSE 8080
HEALTHCHECK --start-period=120s CMD python -c \
    "import urllib.request; urllib.request.urlopen('http://127.0.0.1:$XLEXICA_PORT/health')"
ENTRYPOINT ["xlexica"]
CMD ["serve", "/data"]
