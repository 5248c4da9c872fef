name: Installer

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  installer:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: astral-sh/setup-uv@v6
      - uses: mamba-org/setup-micromamba@v2
      - run: scripts/build-installer
      - name: Attach it to a draft release
        run: gh release create "$GITHUB_REF_NAME" dist/*-setup.exe --draft --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
