#pragma once

#include "harness/Validator.h"
#include "harness/input/CaseReader.h"
#include "harness/input/Contexts.h"
#include "harness/suite/Jobs.h"
#include "harness/transform/ToolTransform.h"

namespace assay {

struct CaseInFile {
  CaseId id() const { return {part.name, {file.name().str(), part.line}}; }

  SourceFile &file;
  const SourceCase &part;
};

/// What becomes of a case that cannot be read. A lone case makes the command fail, and one among
/// several is reported as `unknown`.
enum class OnUnreadable : uint8_t { Fail, ReportUnknown };

/// Parses, transforms and validates one case, in a context of its own.
struct CaseChecker {
  llvm::Expected<CaseResult> compare(const CaseId &id, CaseInFile before, CaseInFile after,
                                     OnUnreadable onUnreadable) const;

  using Check = llvm::function_ref<CaseResult(const ParsedCase &input)>;
  /// Parses the case and hands it to `check`, if it can be read.
  llvm::Expected<CaseResult> withInput(const CaseId &id, CaseInFile input,
                                       OnUnreadable onUnreadable, Check check) const;
  /// `transform` must accept modules of any context.
  CaseResult runPasses(const CaseId &id, const ParsedCase &input, Transform &transform) const;
  /// `input` was parsed from `text`.
  CaseResult runTool(const CaseId &id, const ParsedCase &input, llvm::StringRef text,
                     const ToolTransform &tool) const;

  const ContextFactory &contexts;
  CaseReader reader;
  Validator validator;
};

/// Adds the origin and the unproved parts to a validator's result. Either module may be null.
CaseResult completeResult(const CaseId &id, llvm::Expected<CaseResult> validated,
                          mlir::ModuleOp input, mlir::ModuleOp output);

/// Plans `assay check BEFORE AFTER`: a job for each pair of cases in the two files, in order.
/// `checker` must outlive the jobs.
llvm::Expected<std::vector<Job>> planPairs(const CaseChecker &checker, llvm::StringRef beforePath,
                                           llvm::StringRef afterPath);

} // namespace assay
