FROM python:3.12-slim

WORKDIR /src
COPY requirements.txt .
RUN pip install --no-cache-dir --requirement requirements.txt
COPY . .
RUN pip install --no-cache-dir --no-deps . \
    && useradd --create-home inbetween \
    && install --directory --owner inbetween /data

USER inbetween
WORKDIR /data
ENV INBETWEEN_DATA_DIR=/data PYTHONUNBUFFERED=1
VOLUME /data
EXPOSE 8000
HEALTHCHECK CMD python -c "import urllib.request; urllib.request.urlopen('http://127.0.0.1:${PORT:-8000}/readyz')"
CMD ["inbetween", "serve", "--host", "0.0.0.0"]
