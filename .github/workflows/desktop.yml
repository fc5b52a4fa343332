name: Desktop

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  desktop:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    env:
      SORTIE_REQUIRE_ELECTRON: "1"
      CSC_IDENTITY_AUTO_DISCOVERY: "false"
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm
      - run: npm ci
      - run: npx install-electron
      - name: Test the desktop app (Linux)
        if: runner.os == 'Linux'
        run: |
          # Ubuntu forbids the user namespaces that Chromium's sandbox needs.
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
          xvfb-run --auto-servernum npx playwright test desktop
      - name: Test the desktop app
        if: runner.os != 'Linux'
        run: npx playwright test desktop
      - run: npm run dist
      - uses: actions/upload-artifact@v4
        with:
          name: sortie-${{ runner.os }}
          if-no-files-found: error
          path: |
            release/*.AppImage
            release/*.dmg
            release/*.exe
