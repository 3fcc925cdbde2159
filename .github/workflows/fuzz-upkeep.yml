name: Prune and measure the corpus
on:
  schedule:
    - cron: "0 3 * * *"
  workflow_dispatch:
permissions: read-all
jobs:
  upkeep:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        include:
          - { mode: prune, sanitizer: address }
          - { mode: coverage, sanitizer: coverage }
    steps:
      # The actions read base_os_version from the checkout.
      - uses: actions/checkout@v4
      - uses: google/clusterfuzzlite/actions/build_fuzzers@v1
        with:
          language: c++
          github-token: ${{ secrets.GITHUB_TOKEN }}
          sanitizer: ${{ matrix.sanitizer }}
      - uses: google/clusterfuzzlite/actions/run_fuzzers@v1
        with:
          github-token: ${{ secrets.GITHUB_TOKEN }}
          mode: ${{ matrix.mode }}
          fuzz-seconds: 600
          sanitizer: ${{ matrix.sanitizer }}
