#pragma once

#include "harness/Validator.h"
#include "harness/input/CaseReader.h"
#include "harness/input/Contexts.h"
#include "harness/suite/Jobs.h"
#include "harness/transform/ToolTransform.h"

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

  using Check = llvm::function_ref<CaseResult(const ParsedCase &input)>;
  /// Hands the case to `check`, if it can be read.
  llvm::Expected<CaseResult> withInput(const Heading &heading, CaseInFile input, Company company,
                                       Check check) const;
  /// `transform` must take modules of any context.
  CaseResult runPasses(const Heading &heading, const ParsedCase &input, Transform &transform) const;
  /// `input` was parsed from `text`.
  CaseResult runTool(const Heading &heading, const ParsedCase &input, llvm::StringRef text,
                     const ToolTransform &tool) const;

  const ContextFactory &contexts;
  CaseReader reader;
  Validator validator;
};

/// Adds the origin and the shortfalls to what a judge has said of two modules. Either may be null.
CaseResult completeResult(const Heading &heading, llvm::Expected<CaseResult> judged,
                          mlir::ModuleOp input, mlir::ModuleOp output);

} // namespace assay
