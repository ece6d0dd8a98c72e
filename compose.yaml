# POSTGRES_PASSWORD=letters-and-digits docker compose up
services:
  game:
    build: .
    restart: unless-stopped
    ports: ["${PORT:-8000}:8000"]
    environment:
      DATABASE_URL: postgres://inbetween:${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD}@database/inbetween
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
