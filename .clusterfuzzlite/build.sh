#!/usr/bin/env bash
# Part of Assay, under the Apache License, Version 2.0, with LLVM Exceptions. The License is at
#     http://www.apache.org/licenses/LICENSE-2.0
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

# Builds the fuzz targets into $OUT, for ClusterFuzzLite and OSS-Fuzz. It runs in the checkout.
set -euo pipefail

build=$WORK/assay
# Packaged MLIR uses libstdc++. An RPATH, unlike a RUNPATH, also serves the libraries' libraries.
cmake -S . -B "$build" -G Ninja \
  -DCMAKE_C_COMPILER="$CC" -DCMAKE_C_FLAGS="$CFLAGS" \
  -DCMAKE_CXX_COMPILER="$CXX" -DCMAKE_CXX_FLAGS="${CXXFLAGS//-stdlib=libc++/} -stdlib=libstdc++" \
  -DCMAKE_EXE_LINKER_FLAGS="-fuse-ld=lld -Wl,--disable-new-dtags" \
  -DCMAKE_BUILD_WITH_INSTALL_RPATH=ON -DCMAKE_INSTALL_RPATH='$ORIGIN/lib' \
  -DASSAY_FUZZING_ENGINE:STRING="$LIB_FUZZING_ENGINE" \
  -DASSAY_BUILD_TESTS=OFF -DASSAY_INSTALL=OFF -DASSAY_COUNT_BRANCHES=OFF
cmake --build "$build" --target fuzzers

(cd corpus/seeds && cmake -E tar cf "$build/seeds.zip" --format=zip -- *.mlir)
for target in "$build"/bin/*-fuzzer; do
  name=$OUT/$(basename "$target")
  cp "$target" "$name"
  cp "$build/seeds.zip" "${name}_seed_corpus.zip"
  cp .clusterfuzzlite/mlir.dict "$name.dict"
  cp .clusterfuzzlite/fuzzer.options "$name.options"
done

# The bugs of upstream's that Assay has found would otherwise fail every run.
mkdir -p "$OUT/known-findings"
cp corpus/findings/*.mlir "$OUT/known-findings"

# The runner has none of the packages. The C library must be its own, to match its loader.
mkdir -p "$OUT/lib"
LD_LIBRARY_PATH=$(llvm-config-22 --libdir) ldd "$build/bin/assay-pipeline-fuzzer" |
  awk '$2 == "=>" && $1 !~ /^lib(c|dl|m|pthread|resolv|rt)[.]so/ { print $3 }' |
  xargs cp --dereference --target-directory="$OUT/lib"
