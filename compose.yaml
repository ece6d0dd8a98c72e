# POSTGRES_PASSWORD=letters-and-digits docker compose up
services:
  game:
    build: .
    restart: unless-stopped
    ports: ["8000:8000"]
    environment:
      DATABASE_URL: postgres://inbetween:${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD}@database/inbetween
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
