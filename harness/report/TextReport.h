#pragma once

#include "harness/CaseResult.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/raw_ostream.h"

namespace assay {

/// Prints `label` in green, yellow or red if `out` is a terminal.
void printLabel(llvm::raw_ostream &out, llvm::StringRef label, ExitStatus status);

/// Prints an indented "name: value" line, unless the value is empty.
void printField(llvm::raw_ostream &out, llvm::StringRef name, llvm::StringRef value);

/// Prints each line of `text` as an indented block.
void printIndented(llvm::raw_ostream &out, llvm::StringRef text);

/// Prints the verdict, the case's name and the reason on one line, and then the evidence.
void printCase(llvm::raw_ostream &out, const CaseResult &result);
/// What `printCase` prints, without colour.
std::string describeCase(const CaseResult &result);
/// The explanation that follows the case's name on that first line. May be empty.
std::string headlineOf(const CheckResult &check);

/// Prints one line that counts the cases by verdict.
void printSummary(llvm::raw_ostream &out, llvm::ArrayRef<CaseResult> results);

} // namespace assay
