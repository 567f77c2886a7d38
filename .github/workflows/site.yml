# Publishes the phone app to GitHub Pages. In the repository's settings, the source of Pages must be GitHub Actions.
name: Site

on:
  workflow_call:
    outputs:
      address:
        value: ${{ jobs.publish.outputs.address }}
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency: site

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    outputs:
      address: ${{ steps.pages.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95.0 --profile minimal && rustup default 1.95.0
      - run: .ci/build-web
      - name: Write the libraries' licence notices
        run: cargo install --locked --features cli cargo-about@0.9.3 && .github/notices/build.sh && cp THIRD-PARTY-LICENSES.html target/web
      - uses: actions/upload-pages-artifact@v3
        with:
          path: target/web
      - id: pages
        uses: actions/deploy-pages@v4
