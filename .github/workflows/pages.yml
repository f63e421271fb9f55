name: Test and publish

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    # This image has Chrome, Firefox and geckodriver.
    runs-on: ubuntu-24.04
    timeout-minutes: 40
    env:
      # A repository that is named <owner>.github.io is served at the top of that host.
      TILECADE_URL: https://${{ github.repository_owner }}.github.io/${{ github.event.repository.name != format('{0}.github.io', github.repository_owner) && github.event.repository.name || '' }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          cache: npm
      # A newer clippy may have new warnings, which the checks deny.
      - run: rustup toolchain install 1.96 --profile default --target wasm32-unknown-unknown && rustup default 1.96
      # Its key has the toolchain in it, so it comes after that. xtask builds the wasm in a folder of its own.
      - uses: Swatinem/rust-cache@v2
        with:
          workspaces: |
            . -> target
            fuzz -> target
      - run: .ci/run
      # A site that has yet to be published has nothing to keep.
      - run: node xtask/bundle/keep-assets.js "$TILECADE_URL" dist
        if: github.event_name == 'push'
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  publish:
    if: github.event_name == 'push'
    needs: test
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5
