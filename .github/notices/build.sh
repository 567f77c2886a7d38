#!/usr/bin/env bash
# Writes THIRD-PARTY-LICENSES.html, with the notices of the crates that this system's programs contain. It needs cargo-about.
set -euo pipefail
cd "$(dirname "$0")/../.."

cargo about generate --locked --fail --target "$(rustc --print host-tuple)" \
    --config .github/notices/about.toml --output-file THIRD-PARTY-LICENSES.html .github/notices/about.hbs
