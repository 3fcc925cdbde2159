// The kinds of file that hold a failure: findings, MLIR's crash reproducers, libFuzzer's artifacts
// and plain MLIR.
#pragma once

#include "fuzz/generate/Generator.h"
#include "harness/input/CaseReader.h"
#include "harness/input/Contexts.h"

namespace assay {

/// Reads a file. One that does not parse, and is no text or is named like an artifact, is an input
/// of the generator. It stands for the module that it gives.
llvm::Expected<SourceFile> readReproducer(llvm::StringRef path, const CaseReader &reader,
                                          const ContextFactory &contexts,
                                          const Generator &generator);

/// Whether a file in a folder may be one.
bool isNamedLikeReproducer(llvm::StringRef path);

} // namespace assay
