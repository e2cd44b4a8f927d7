name: Set up
description: Installs Node, the packages and the pinned Electron, and on Linux a display.

runs:
  using: composite
  steps:
    - uses: actions/setup-node@v5
      with:
        node-version: 24
        cache: npm

    # SQLite's binaries come ready-made, and nothing else has an install script that we need.
    - shell: bash
      run: |
        npm ci --ignore-scripts
        node node_modules/electron/install.js

    # Ubuntu 24.04 withholds user namespaces, so the sandbox needs its helper.
    - if: runner.os == 'Linux'
      shell: bash
      run: |
        sudo apt-get update
        sudo apt-get install -y xvfb xauth libgtk-3-0t64 libnss3 libasound2t64 libgbm1 rpm
        sudo chown root node_modules/electron/dist/chrome-sandbox
        sudo chmod 4755 node_modules/electron/dist/chrome-sandbox
