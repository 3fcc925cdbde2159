#pragma once

#include "harness/Judge.h"
#include "harness/input/CaseReader.h"
#include "harness/input/Contexts.h"
#include "harness/suite/Jobs.h"

namespace assay {

struct CaseInFile {
  Heading heading() const { return {part.name, {file.name().str(), part.line}}; }

  SourceFile &file;
  const SourceCase &part;
};

/// A case that cannot be read is `unknown` among others, and an error on its own.
enum class Company : uint8_t { Alone, AmongOthers };

/// Reads and judges one case, in a context of its own.
struct CaseChecker {
  llvm::Expected<CaseResult> compare(const Heading &heading, CaseInFile before, CaseInFile after,
                                     Company company) const;
  /// `transform` must take modules of any context.
  llvm::Expected<CaseResult> transformAndCompare(const Heading &heading, CaseInFile input,
                                                 Transform &transform, Company company) const;

  const ContextFactory &contexts;
  CaseReader reader;
  Judge judge;
};

/// Adds the origin and the shortfalls to what a judge has said of `input`, which may be null.
CaseResult completeResult(const Heading &heading, llvm::Expected<CaseResult> judged,
                          mlir::ModuleOp input);

} // namespace assay
