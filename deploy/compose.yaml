# The server behind Caddy. DOMAIN=mafia.example.org docker compose -f deploy/compose.yaml up -d
services:
  game:
    build:
      context: ..
      dockerfile: deploy/Containerfile
    # Its port is not published, since --behind-proxy trusts whatever reaches it.
    command: [serve, --host, 0.0.0.0, --behind-proxy, --public-url, "wss://${DOMAIN:?Set DOMAIN}"]
    restart: unless-stopped
    volumes:
      - game:/data
  caddy:
    image: docker.io/library/caddy:2
    command: [caddy, reverse-proxy, --from, "${DOMAIN}", --to, "game:8765"]
    restart: unless-stopped
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - certificates:/data

volumes:
  game:
  certificates:
