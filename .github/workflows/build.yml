name: Build, test and package

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    container: debian:12
    steps:
      - name: Install Git, so that the checkout is a repository
        run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: ~/.cache
          key: linux-${{ github.sha }}
          restore-keys: linux-
      - run: git config --global --add safe.directory "$PWD"
      - run: .ci/run
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: |
            build/*.deb
            build/*.tar.gz
          if-no-files-found: error

  windows:
    runs-on: windows-2022
    steps:
      - uses: actions/checkout@v4
      - uses: ilammy/msvc-dev-cmd@v1
      - uses: jurplel/install-qt-action@v4
        with:
          version: 6.8.3
          cache: true
      - run: vcpkg install highway:x64-windows-static-md boost-math:x64-windows-static-md yaml-cpp:x64-windows-static-md sdl2:x64-windows --classic --x-install-root=build/vcpkg
      - uses: actions/checkout@v4
        with:
          repository: rgamble/libcsv
          path: build/libcsv
      - run: |
          cp installer/windows/libcsv.cmake build/libcsv/CMakeLists.txt
          cmake -G Ninja -S build/libcsv -B build/libcsv/out -DCMAKE_BUILD_TYPE=Release --install-prefix "$PWD/build/vcpkg/x64-windows-static-md"
          cmake --build build/libcsv/out --target install
          Add-Content $env:GITHUB_PATH "$PWD/build/vcpkg/x64-windows-static-md/bin"
          Add-Content $env:GITHUB_PATH "$PWD/build/vcpkg/x64-windows/bin"
      - run: choco install nsis --no-progress
      - run: installer/fetch-licences build/licences
        shell: bash
      - run: >-
          cmake --preset msvc "-DCMAKE_PREFIX_PATH=$PWD/build/vcpkg/x64-windows-static-md;$PWD/build/vcpkg/x64-windows"
          "-DPARLOR_LICENCES=$PWD/build/licences"
      - run: cmake --build --preset msvc
      - run: ctest --preset msvc --parallel 4
      # By its full path, since Chocolatey has a cpack too.
      - run: '& "$(Split-Path (Get-Command cmake).Source)/cpack" --config build/msvc/CPackConfig.cmake -B build'
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: build/parlor-*-win64.*
          if-no-files-found: error

  macos:
    runs-on: macos-15
    steps:
      - uses: actions/checkout@v4
      - run: ./dev test
      - run: ./dev package
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: build/*.dmg
          if-no-files-found: error
