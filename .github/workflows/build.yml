# Builds celdye with every library fetched, and runs the tests that need no display and no POSIX shell.
name: Build
on: [push, pull_request]
permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest, ubuntu-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - name: Install what SFML is built with
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install libfreetype-dev libgl-dev libudev-dev libxcursor-dev libxi-dev libxrandr-dev
      - name: Configure
        run: >
          cmake -B build -DCMAKE_BUILD_TYPE=Release -DCMAKE_UNITY_BUILD=ON -DBUILD_SHARED_LIBS=OFF
          -DCELDYE_FETCH=ALWAYS -DCELDYE_FLASH=ON -DCELDYE_STUDIO=ON -DCELDYE_BENCHMARKS=OFF
      - name: Build
        run: cmake --build build --config Release --parallel 4 --target celdye_command runtime_tests importer_tests flash_tests
      - name: Test
        run: ctest --test-dir build -C Release --parallel 4 --output-on-failure --no-tests=error -L "^(runtime|importer|flash)$"
