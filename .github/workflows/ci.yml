name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 40
    container:
      image: debian:12
      # The tests need an init that reaps orphans, and Slurm a host name that is on loopback.
      options: --init --hostname localhost
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: |
            25
            17
      # The real problem sets belong to others, and are not in the repository.
      - run: .ci/run --allow-skips
      - uses: actions/upload-artifact@v4
        with:
          name: gauntlet
          path: target/gauntlet-*.zip
