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

/// What becomes of a case that cannot be read. A lone case makes the command fail, and one among
/// several is reported as `unknown`.
enum class Company : uint8_t { Alone, AmongOthers };

/// Parses, transforms and validates one case, in a context of its own.
struct CaseChecker {
  llvm::Expected<CaseResult> compare(const Heading &heading, CaseInFile before, CaseInFile after,
                                     Company company) const;

  using Check = llvm::function_ref<CaseResult(const ParsedCase &input)>;
  /// Parses the case and hands it to `check`, if it can be read.
  llvm::Expected<CaseResult> withInput(const Heading &heading, CaseInFile input, Company company,
                                       Check check) const;
  /// `transform` must accept modules of any context.
  CaseResult runPasses(const Heading &heading, const ParsedCase &input, Transform &transform) const;
  /// `input` was parsed from `text`.
  CaseResult runTool(const Heading &heading, const ParsedCase &input, llvm::StringRef text,
                     const ToolTransform &tool) const;

  const ContextFactory &contexts;
  CaseReader reader;
  Validator validator;
};

/// Adds the origin and the unproved parts to a validator's result. Either module may be null.
CaseResult completeResult(const Heading &heading, llvm::Expected<CaseResult> judged,
                          mlir::ModuleOp input, mlir::ModuleOp output);

} // namespace assay
