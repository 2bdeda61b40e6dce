name: Build, test and package

on:
  push:
    branches: [main]
    tags: ['v*']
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
      - uses: actions/checkout@v7
      - uses: actions/cache@v6
        with:
          path: ~/.cache
          key: linux-${{ github.sha }}
          restore-keys: linux-
      - run: git config --global --add safe.directory "$PWD"
      - run: .ci/run
      - run: ./dev package
      - uses: actions/upload-artifact@v7
        with:
          name: linux
          path: |
            build/*.deb
            build/*.tar.gz
          if-no-files-found: error

  windows:
    # The image with Visual Studio 2022, which this Qt is built for, and with NSIS.
    runs-on: windows-2022
    steps:
      - uses: actions/checkout@v7
      - uses: actions/checkout@v7
        with:
          repository: rgamble/libcsv
          ref: b1d5212831842ee5869d99bc208a21837e4037d5
          path: build/libcsv
      - uses: jurplel/install-qt-action@v4
        with:
          version: 6.8.3
          arch: win64_msvc2022_64
          cache: true
      - run: >-
          vcpkg install --x-install-root=build/vcpkg sdl2:x64-windows
          highway:x64-windows-static-md boost-math:x64-windows-static-md yaml-cpp:x64-windows-static-md
      - run: installer/fetch-licences build/licences
        shell: bash
      - name: Build libcsv, then Parlor
        run: |
          $studio = & "${env:ProgramFiles(x86)}/Microsoft Visual Studio/Installer/vswhere.exe" -latest -property installationPath
          & "$studio/Common7/Tools/Launch-VsDevShell.ps1" -Arch amd64 -HostArch amd64 -SkipAutomaticLocation
          # Else PowerShell goes on after a program fails.
          $PSNativeCommandUseErrorActionPreference = $true
          $build = "$PWD/build".Replace('\', '/')
          $static = "$build/vcpkg/x64-windows-static-md"
          $dynamic = "$build/vcpkg/x64-windows"
          Add-Content $env:GITHUB_PATH "$static/bin", "$dynamic/bin"
          Copy-Item installer/windows/libcsv.cmake build/libcsv/CMakeLists.txt
          cmake -G Ninja -S build/libcsv -B build/libcsv/out -DCMAKE_C_COMPILER=cl -DCMAKE_BUILD_TYPE=Release --install-prefix $static
          cmake --build build/libcsv/out --target install
          cmake --preset msvc "-DCMAKE_PREFIX_PATH=$static;$dynamic" "-DPARLOR_LICENCES=$build/licences"
          cmake --build --preset msvc
      - run: ctest --preset msvc --parallel 4
      # By its full path, since Chocolatey has a cpack too.
      - run: '& "$(Split-Path (Get-Command cmake).Source)/cpack" --config build/msvc/CPackConfig.cmake -B build'
      - uses: actions/upload-artifact@v7
        with:
          name: windows
          path: build/parlor-*-win64.*
          if-no-files-found: error

  macos:
    # The package needs the macOS that it was built on, so this is the oldest that Homebrew builds for.
    runs-on: macos-15
    steps:
      - uses: actions/checkout@v7
      - run: ./dev test
      # After failed tests too, so that one run shows every fault.
      - if: ${{ !cancelled() }}
        run: ./dev check-package
      - uses: actions/upload-artifact@v7
        with:
          name: macos
          path: build/*.dmg
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [linux, windows, macos]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - name: Check the tag against the project's version
        run: |
          version=$(sed -n 's/^project(Parlor VERSION \([0-9.]*\).*/\1/p' CMakeLists.txt)
          if [ "$GITHUB_REF_NAME" != "v$version" ]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but CMakeLists.txt says $version."
            exit 1
          fi
      - uses: actions/download-artifact@v8
        with:
          path: packages
          merge-multiple: true
      - name: Attach the packages
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        # The release is there already if the tag was made with it, on GitHub's page.
        run: |
          if gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1; then
            gh release upload "$GITHUB_REF_NAME" packages/* --clobber
          else
            gh release create "$GITHUB_REF_NAME" packages/* --verify-tag --title "Parlor ${GITHUB_REF_NAME#v}" --generate-notes
          fi
