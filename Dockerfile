FROM python:3.12-slim-trixie

# For `backup` and `restore`. It is version 17, and must not be older than the database.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends postgresql-client \
    && rm -r /var/lib/apt/lists

WORKDIR /src
COPY requirements.txt .
RUN pip install --no-cache-dir --requirement requirements.txt
COPY . .
RUN pip install --no-cache-dir --no-deps . \
    && useradd --create-home inbetween \
    && install --directory --owner inbetween /data

USER inbetween
WORKDIR /data
ENV INBETWEEN_DATA_DIR=/data PYTHONUNBUFFERED=1 container=oci
VOLUME /data
EXPOSE 8000
HEALTHCHECK CMD python -c "import urllib.request; urllib.request.urlopen('http://127.0.0.1:${PORT:-8000}/readyz')"
CMD ["inbetween", "serve", "--host", "0.0.0.0"]
