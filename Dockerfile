FROM rust:1-slim-bookworm AS build
WORKDIR /source

# The dependencies are built against empty sources, in a layer that only the manifests can change.
# Cargo wants a file for each target that Cargo.toml names.
COPY Cargo.toml Cargo.lock ./
RUN for target in src/main.rs benches/answers/main.rs benches/load/main.rs benches/baselines/poise.rs; do \
      mkdir -p "$(dirname "$target")" && echo 'fn main() {}' > "$target"; \
    done \
 && cargo build --release --locked --bin bossmath \
 && cargo clean --release --package bossmath

COPY . .
RUN cargo build --release --locked --bin bossmath

# Certificates and the charts' font are in the binary, so it needs no other package.
FROM debian:bookworm-slim
RUN useradd --uid 10001 --user-group --no-create-home --shell /usr/sbin/nologin bossmath \
 && install --directory --mode 0700 --owner bossmath --group bossmath /state
COPY --from=build /source/target/release/bossmath /usr/local/bin/
COPY LICENSE LICENSE-DejaVu /usr/share/doc/bossmath/
USER bossmath
ENV STATE_DIR=/state
VOLUME /state
HEALTHCHECK --interval=30s --timeout=5s --start-period=60s CMD ["bossmath", "health"]
ENTRYPOINT ["bossmath"]
