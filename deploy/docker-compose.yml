# Three nodes behind Caddy, with TLS: `DOMAIN=poker.example.com docker compose up -d` in this folder.
# It has the project name of the one-node file, so it takes over that installation's data.
name: poker-squares

x-node: &node
  extends:
    file: ../docker-compose.yml
    service: service
  environment:
    POKER_SQUARES_TRUSTED_PROXIES: 172.30.25.2

services:
  proxy:
    image: caddy:2
    # Caddy offers browsers HTTP/3, which is UDP.
    ports: ["80:80", "443:443", "443:443/udp"]
    environment:
      DOMAIN: ${DOMAIN:-localhost}
      NODES: node1:8000 node2:8000 node3:8000
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    networks:
      default:
        ipv4_address: 172.30.25.2
    restart: unless-stopped

  # Compose ignores `!reset` and `!override` in an anchor, up to 5.0, so each node has its own.
  node1:
    <<: *node
    env_file: !override [{path: .env, required: false}]
    ports: !reset []
  node2:
    <<: *node
    env_file: !override [{path: .env, required: false}]
    ports: !reset []
  node3:
    <<: *node
    env_file: !override [{path: .env, required: false}]
    ports: !reset []

  redis:
    extends:
      file: ../docker-compose.yml
      service: redis

networks:
  default:
    ipam:
      config:
        # Other containers get addresses from the upper half, so none can take the trusted one.
        - subnet: 172.30.25.0/24
          ip_range: 172.30.25.128/25

volumes:
  data:
  certificates:
