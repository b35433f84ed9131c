# From the repository's root: docker build -f deploy/Dockerfile -t allot:0.1.0 .
FROM rust:1.95-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo build --release --locked -p allot-cli

FROM debian:bookworm-slim
COPY --from=build /source/target/release/allot /usr/local/bin/allot
USER 65532:65532
EXPOSE 8443
ENTRYPOINT ["allot"]
