# A tag such as v0.1.0 builds and tests Lekreo on each system, publishes the phone app, and drafts a release with the packages.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  site:
    if: github.ref_type == 'tag'
    uses: ./.github/workflows/site.yml
    permissions:
      contents: read
      pages: write
      id-token: write

  guides:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: sudo apt-get update && sudo apt-get install --yes pandoc
      - run: .github/guides/build.sh guides
      - uses: actions/upload-artifact@v4
        with:
          name: guides
          path: guides

  build:
    needs: [guides, site]
    # Where no site was published, the release has no address.
    if: ${{ !cancelled() && needs.guides.result == 'success' }}
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest, ubuntu-latest]
        include:
          # An old C library, so that the package runs on older systems too, whatever the runner has.
          - os: ubuntu-latest
            container: rust:1.95.0-bookworm
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    env:
      # School computers often lack Microsoft's C runtime.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95.0 --profile minimal && rustup default 1.95.0
      - run: cargo test --locked
      - run: cargo build --release --locked
        env:
          LEKREO_SITE: ${{ needs.site.outputs.address }}
      - uses: actions/download-artifact@v4
        with:
          name: guides
          path: Lekreo
      - name: Write the libraries' licence notices
        run: cargo install --locked --features cli cargo-about@0.9.3 && .github/notices/build.sh
      - name: Gather the programs and licences
        run: |
          mkdir dist
          cp LICENSE THIRD-PARTY-LICENSES.html assets/fonts/OFL-*.txt Lekreo
          ending=$(if [ "$RUNNER_OS" = Windows ]; then echo .exe; fi)
          cp "target/release/lekreo$ending" "target/release/lekreo-cli$ending" Lekreo
      - name: Pack for Windows, plain and portable
        if: runner.os == 'Windows'
        run: |
          7z a dist/lekreo-windows.zip Lekreo
          mkdir Lekreo/lekreo-data
          7z a dist/lekreo-windows-portable.zip Lekreo
      - name: Pack for macOS and Linux
        if: runner.os != 'Windows'
        run: tar -czf "dist/lekreo-$RUNNER_OS-$RUNNER_ARCH.tar.gz" Lekreo
      - name: Pack for Debian and Ubuntu
        if: runner.os == 'Linux'
        run: cargo install --locked cargo-deb && cargo deb --no-build --output dist/
      - uses: actions/upload-artifact@v4
        with:
          name: packages-${{ matrix.os }}
          path: dist

  draft:
    if: ${{ !cancelled() && github.ref_type == 'tag' && needs.build.result == 'success' }}
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: packages-*
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --draft --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
