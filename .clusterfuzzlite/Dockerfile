# Part of Assay, under the Apache License, Version 2.0, with LLVM Exceptions. The License is at
#     http://www.apache.org/licenses/LICENSE-2.0
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

FROM gcr.io/oss-fuzz-base/base-builder:ubuntu-24-04

# Ubuntu's own MLIR is too old.
RUN apt-get update && apt-get install --yes gnupg lsb-release software-properties-common wget && \
    wget --quiet https://apt.llvm.org/llvm.sh && bash llvm.sh 22 && \
    apt-get install --yes libisl-dev libmlir-22-dev libz3-dev llvm-22-dev mlir-22-tools ninja-build

COPY . $SRC/assay
WORKDIR $SRC/assay
RUN cp .clusterfuzzlite/build.sh $SRC/
