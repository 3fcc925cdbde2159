name: Gate
on: [push, pull_request]

permissions:
  contents: read
  security-events: write

jobs:
  gate:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - run: apt-get update && apt-get install --yes cmake curl g++ git libgmock-dev ninja-build
      - uses: actions/checkout@v4

      # The repository's variable ASSAY_DEB_URL says where you keep what scripts/package has built.
      - name: Install Assay
        env:
          ASSAY_DEB_URL: ${{ vars.ASSAY_DEB_URL }}
        run: curl --fail --location --output /tmp/assay.deb "$ASSAY_DEB_URL" && apt-get install --yes /tmp/assay.deb

      - run: cmake -S . -B build -G Ninja && cmake --build build
      - run: ctest --test-dir build --output-on-failure --tests-regex gate-on-new

      - uses: github/codeql-action/upload-sarif@v3
        if: ${{ !cancelled() && hashFiles('build/gate-on-new.sarif') != '' }}
        with:
          sarif_file: build/gate-on-new.sarif
