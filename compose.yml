services:
  bossmath:
    build: .
    env_file: .env
    environment:
      # Overrides any STATE_DIR in .env, which would point outside the volume.
      STATE_DIR: /state
    volumes:
      - state:/state
    restart: unless-stopped
    # The log names servers, and would otherwise grow for ever.
    logging:
      driver: json-file
      options:
        max-size: 10m
        max-file: "3"
    read_only: true
    # The health check's file lives here.
    tmpfs:
      - /tmp

volumes:
  state:
