# Tacit behind Caddy: TACIT_DOMAIN=play.example.org docker compose up -d. See docs/hosting/docker.md.
name: tacit

x-service: &service
  restart: unless-stopped
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  # Each phone holds a socket open.
  ulimits:
    nofile: {soft: 65536, hard: 65536}
  logging:
    driver: local

services:
  tacit:
    <<: *service
    build: {context: ., target: tacit}
    command:
      - tacit
      - serve
      - --host=0.0.0.0
      - --public-url=${TACIT_DOMAIN:?Set it to the name that players use, such as play.example.org}
      - --contact=${TACIT_CONTACT:-}
      # Docker takes its networks from these. Publish no port here, or a player could pose as Caddy.
      - --trusted-proxy=10.0.0.0/8
      - --trusted-proxy=172.16.0.0/12
      - --trusted-proxy=192.168.0.0/16
    environment:
      TACIT_PASSPHRASE: ${TACIT_PASSPHRASE:-}
    # Reaps the bots' processes, and passes SIGTERM on.
    init: true
    volumes: ["tables:/data"]

  caddy:
    <<: *service
    build: {context: ., target: proxy}
    environment:
      TACIT_DOMAIN: ${TACIT_DOMAIN:-}
    ports: ["80:80", "443:443", "443:443/udp"]
    sysctls:
      net.ipv4.ip_unprivileged_port_start: 80
    volumes: ["certificates:/data"]

networks:
  default:
    # Without it Docker relays IPv6 itself, and all who come by IPv6 share one address's limits.
    enable_ipv6: true

volumes:
  tables:
  certificates:
