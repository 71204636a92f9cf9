# Lets the proxy see IPv6 visitors' own addresses. It needs Docker 27 or later: see docs/self-hosting.md.
networks:
  default:
    enable_ipv6: true
