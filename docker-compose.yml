# One node and its Redis, at http://localhost:8000. Settings go in a .env file here: see docs/self-hosting.md.
name: poker-squares

services:
  service:
    build: .
    ports:
      - "${POKER_SQUARES_PORT:-8000}:8000"
    # All of .env is passed on, so that the service can refuse a misspelt name.
    env_file:
      - path: .env
        required: false
    environment:
      POKER_SQUARES_HOST: 0.0.0.0
      POKER_SQUARES_PORT: 8000
      POKER_SQUARES_REDIS_URL: redis://redis:6379
      POKER_SQUARES_ABOUT_URL:
      POKER_SQUARES_ACCEPT_DATA_LOSS:
      POKER_SQUARES_ADMIN_TOKEN:
      POKER_SQUARES_ALLOW_GUESTS:
      POKER_SQUARES_BOT_PREFIX:
      POKER_SQUARES_BOT_TOKEN:
      POKER_SQUARES_CORS_ORIGINS:
      POKER_SQUARES_DAILY_VERIFIED_ONLY:
      POKER_SQUARES_GAMES_A_MINUTE:
      POKER_SQUARES_GUEST_GAMES_A_MINUTE:
      POKER_SQUARES_GUEST_GAMES_A_DAY:
      POKER_SQUARES_GUESTS_A_MINUTE:
      POKER_SQUARES_GUESTS_A_DAY:
      POKER_SQUARES_SOCKETS_AN_ADDRESS:
      POKER_SQUARES_METRICS_TOKEN:
      POKER_SQUARES_OIDC_ALIASES:
      POKER_SQUARES_OIDC_CLIENT_ID:
      POKER_SQUARES_OIDC_CLIENT_SECRET:
      POKER_SQUARES_OIDC_ISSUER:
      POKER_SQUARES_PUBLIC_URL:
      POKER_SQUARES_RATE_LIMITS:
      POKER_SQUARES_RETENTION_DAYS:
      POKER_SQUARES_ROOT_PATH:
      POKER_SQUARES_SIGN_IN_URL:
      POKER_SQUARES_SITE_COLOR:
      POKER_SQUARES_SITE_NAME:
      POKER_SQUARES_TIMEZONE:
      POKER_SQUARES_TRUSTED_PROXIES:
      POKER_SQUARES_WAIT_REPLICAS:
      POKER_SQUARES_WORKERS:
    depends_on:
      redis:
        condition: service_healthy
    restart: unless-stopped
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

  # It has no password, so it publishes no port.
  redis:
    image: redis:8
    user: redis
    # At every start, it cuts off a write that a power cut left unfinished, and refuses other damage.
    entrypoint: [sh, /check_append_only_file.sh, redis-check-aof, docker-entrypoint.sh]
    command: >-
      redis-server --appendonly yes --appendfsync always --save ""
      --maxmemory-policy noeviction --lazyfree-lazy-expire yes --lazyfree-lazy-user-del yes
      --repl-diskless-sync-delay 0
    volumes:
      - data:/data
      - ./service/poker_squares/redis/check_append_only_file.sh:/check_append_only_file.sh:ro,z
    healthcheck:
      test: redis-cli ping | grep -q PONG
      interval: 2s
      start_period: 5m
    restart: unless-stopped
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

volumes:
  data:
