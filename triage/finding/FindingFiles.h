// Finds the findings among the files that a user names.
#pragma once

#include "triage/finding/Finding.h"

namespace assay {

/// A campaign's subfolder for modules that failed once, but not when replayed.
constexpr llvm::StringLiteral unconfirmedFolder = "unconfirmed";
/// A campaign's subfolder for each finding as it was before its reduction, under the same name.
constexpr llvm::StringLiteral unreducedFolder = "unreduced";

/// Whether the file is in one of those folders, and so counts only if it is named by itself.
bool isKeptAside(llvm::StringRef path);

using FindingVisitor =
    llvm::function_ref<void(const std::string &path, const Finding &, llvm::StringRef text)>;

/// Visits the finding at `path`, or those below it. Skips other files, and those that a campaign
/// has just removed.
llvm::Error forEachFinding(const std::string &path, FindingVisitor visit);
/// The same for the paths of --known, of which each file must be a finding.
llvm::Error forEachKnownFinding(llvm::ArrayRef<std::string> paths, FindingVisitor visit);

} // namespace assay
