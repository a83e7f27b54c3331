# Untested: this file has not been run. It reads POSTGRES_PASSWORD (letters and digits) and FORGE_SECRET from `.env`.
x-forge: &forge
  build: .
  env_file: .env
  environment:
    DATABASE_URL: postgresql://forge:${POSTGRES_PASSWORD:?}@postgres/forge
    FORGE_SECRET: ${FORGE_SECRET:?}
  depends_on:
    postgres: { condition: service_healthy }
  restart: unless-stopped
  stop_grace_period: 60s

services:
  forge:
    <<: *forge
    ports: ['127.0.0.1:3000:3000']
    volumes: ['forge:/var/lib/forge']
    healthcheck:
      test: [CMD, node, -e, "fetch('http://127.0.0.1:3000/api/health').then((reply) => process.exit(reply.ok ? 0 : 1))"]

  # docker compose up --scale worker=2
  worker:
    <<: *forge
    command: worker
    scale: 0

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: forge
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes: ['postgres:/var/lib/postgresql/data']
    shm_size: 256mb
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, forge]
      interval: 2s
      retries: 30
    restart: unless-stopped

volumes:
  forge:
  postgres:
