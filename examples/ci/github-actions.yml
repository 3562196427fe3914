# Copy to .github/workflows/ in the repository of an MPI library that has the kit as the submodule
# mpi-tck, and its known violations in known-violations.yaml.
name: MPI conformance

on:
  pull_request:
  push:
    branches: [main]
  schedule:
    - cron: "17 3 * * *"

permissions:
  contents: read

jobs:
  gate:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          submodules: recursive

      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: "25"
          cache: maven

      - name: Build the library
        run: |
          ./configure --prefix="$PWD/install"
          make -j"$(nproc)" install

      - name: Fail on new violations
        env:
          # The nightly run repeats every known hang and crash; the others take a sample.
          DEPTH: ${{ github.event_name == 'schedule' && '--exhaustive' || '' }}
        run: mpi-tck/mpi-tck run --mpi install --expect known-violations.yaml --out results ${DEPTH:+"$DEPTH"}

      - name: Show the summary
        if: ${{ !cancelled() && hashFiles('results/summary.md') != '' }}
        run: cat results/summary.md >>"$GITHUB_STEP_SUMMARY"

      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: mpi-tck-results
          path: results
