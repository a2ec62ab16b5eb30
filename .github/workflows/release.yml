# Builds the site, the npm package, the binaries and the wheels, and tries each. A tag also publishes the site, and
# drafts a release. docs/releasing.md says how to switch on publishing to npm and PyPI.
name: release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

env:
  # A newer one may have new lints.
  RUSTUP_TOOLCHAIN: 1.95.0

defaults:
  run:
    shell: bash

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - if: github.ref_type == 'tag'
        name: The tag is the version
        run: grep -qx "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" && CHROMIUM=$(command -v google-chrome) scripts/test
      - uses: actions/upload-artifact@v4
        with:
          name: npm
          path: target/built/*.tgz
      - uses: actions/upload-pages-artifact@v3
        with:
          path: target/built/site

  native:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-22.04, ubuntu-22.04-arm, macos-15, macos-15-intel, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" && scripts/binary dist
      - uses: PyO3/maturin-action@v1
        with:
          args: --release --locked --out dist --target-dir target/wheels
          manylinux: auto
          rust-toolchain: ${{ env.RUSTUP_TOOLCHAIN }}
      - name: The wheel solves a table
        run: |
          python -m pip install dist/*.whl
          python -c "import kinkou; assert kinkou.poker.solve(stacks=[10, 10, 10]).converged"
      - uses: actions/upload-artifact@v4
        with:
          name: native-${{ matrix.os }}
          path: dist

  draft:
    if: github.ref_type == 'tag'
    needs: [test, native]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: |
          sha256sum kinkou-* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --generate-notes kinkou-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}

  site:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4

  npm:
    if: github.ref_type == 'tag' && vars.PUBLISH == 'true'
    needs: [test, native]
    runs-on: ubuntu-latest
    environment: release
    permissions:
      id-token: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: npm
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - run: npm publish ./kinkou-*.tgz

  pypi:
    if: github.ref_type == 'tag' && vars.PUBLISH == 'true'
    needs: [test, native]
    runs-on: ubuntu-latest
    environment: release
    permissions:
      id-token: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: native-*
          merge-multiple: true
      - run: mkdir dist && mv ./*.whl dist
      - uses: pypa/gh-action-pypi-publish@release/v1
