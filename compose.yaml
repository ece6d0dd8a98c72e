# POSTGRES_PASSWORD='a password' docker compose up
# Only this machine can connect, unless you set LISTEN_ADDRESS=0.0.0.0.
services:
  game:
    build: .
    restart: unless-stopped
    ports: ["${LISTEN_ADDRESS:-127.0.0.1}:${PORT:-8000}:8000"]
    environment:
      DATABASE_URL: postgres://inbetween@database/inbetween
      # Not in the URL, where a character such as @ would need escaping.
      PGPASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD}
      # Each of these takes its value from your shell or from .env, if it is set there.
      INBETWEEN_SECRET_KEY:
      INBETWEEN_ALLOWED_HOSTS:
      INBETWEEN_CORS_ORIGINS:
      INBETWEEN_PUBLIC_URL:
      INBETWEEN_HTTPS:
      INBETWEEN_TRUSTED_PROXIES:
      INBETWEEN_RATE_LIMITS:
      INBETWEEN_THREADS:
      INBETWEEN_DB_CONNECTIONS:
      INBETWEEN_SHARE_TRANSACTIONS:
      INBETWEEN_TIME_ZONE:
      INBETWEEN_IDLE_WAITING_HOURS:
      INBETWEEN_IDLE_PLAYING_HOURS:
      INBETWEEN_REMATCH_WAIT_SECONDS:
      INBETWEEN_LOG_LEVEL:
      INBETWEEN_LANGUAGE:
      INBETWEEN_METRICS:
    volumes: ["game:/data"]
    depends_on:
      database:
        condition: service_healthy

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: inbetween
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD}
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck:
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "inbetween"]
      interval: 2s
      retries: 30

volumes:
  game:
  database:
