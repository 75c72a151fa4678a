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
    read_only: true
    # The health check's file lives here.
    tmpfs:
      - /tmp

volumes:
  state:
