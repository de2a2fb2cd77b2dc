# A site on PostgreSQL, for a TLS proxy on this machine to stand in front of. See docs/deployment.md.
services:
  site:
    build: .
    restart: unless-stopped
    environment:
      DATABASE_URL: postgresql://onrecord@database/onrecord
      PGPASSWORD: ${POSTGRES_PASSWORD:?put a password for the database in .env}
      ONRECORD_PROXIES: 1
    env_file:
      - path: site.env
        required: false
    ports:
      - 127.0.0.1:3000:3000
    volumes:
      - site:/data
    networks: [default, database]
    depends_on:
      database:
        condition: service_healthy
    stop_grace_period: 30s

  database:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: onrecord
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?put a password for the database in .env}
    volumes:
      - database:/var/lib/postgresql/data
    networks: [database]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, onrecord]
      interval: 3s
      retries: 20

networks:
  database:
    internal: true

volumes:
  site:
  database:
