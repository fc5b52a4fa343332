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
        include:
          - os: ubuntu-latest
            app: release/linux-unpacked/sortie
            display: xvfb-run --auto-servernum
          - os: windows-latest
            app: release/win-unpacked/Sortie.exe
          - os: macos-latest
            app: release/mac-arm64/Sortie.app/Contents/MacOS/Sortie
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    env:
      SORTIE_REQUIRE_ELECTRON: "1"
      CSC_IDENTITY_AUTO_DISCOVERY: "false"
      # The signature is ad hoc, so a pull request has no secret to reach. Without this its build is left unsigned.
      CSC_FOR_PULL_REQUEST: "true"
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm
      - run: npm ci
      - run: npx install-electron
      - name: Allow the user namespaces that Chromium's sandbox needs
        if: runner.os == 'Linux'
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - name: Test the desktop app
        run: ${{ matrix.display }} npx playwright test desktop
      - run: npm run dist
      - name: Check the signature
        if: runner.os == 'macOS'
        run: codesign --verify --deep --strict release/mac-arm64/Sortie.app
      - name: Test the packed app
        run: ${{ matrix.display }} npx playwright test desktop
        env:
          SORTIE_PACKED_APP: ${{ matrix.app }}
      - uses: actions/upload-artifact@v4
        with:
          name: sortie-${{ runner.os }}
          if-no-files-found: error
          path: |
            release/*.AppImage
            release/*.dmg
            release/*.exe
