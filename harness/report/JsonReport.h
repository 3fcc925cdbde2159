#pragma once

#include "harness/CaseResult.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/JSON.h"

namespace assay {

/// A JSON string. Bytes that are not UTF-8 become U+FFFD.
llvm::json::Value jsonText(llvm::StringRef text);

/// The names of the assumptions.
llvm::json::Array toJson(AssumptionSet assumptions);
/// Null without a condition.
llvm::json::Value toJson(const std::optional<Condition> &condition);
llvm::json::Object toJson(const RunCounts &runs);
llvm::json::Object toJson(const CaseResult &result);

/// The cases of an `assay check` report, with their worst verdict.
llvm::json::Object toJson(llvm::ArrayRef<CaseResult> results);

/// Prints a report as one object, to which it adds the schema's version.
void printJson(llvm::raw_ostream &out, llvm::json::Object report);

} // namespace assay
