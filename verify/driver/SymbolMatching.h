#pragma once

#include "verify/CheckOptions.h"
#include "verify/Sides.h"
#include "verify/driver/ResultBuilder.h"

#include "llvm/ADT/DenseSet.h"

namespace assay {

/// The outcome of pairing the input's symbols with the output's by name: what cannot be compared,
/// and why.
struct SymbolMatching {
  /// The entries are private functions, so callers that are not in the module may restrict their
  /// arguments.
  bool entriesArePrivate = false;
  /// The entry that `CheckOptions::function` names, if it can be called.
  std::optional<EntryId> namedEntry;
  /// The name, such as "@f", of a public function that the check cannot call, so that some states
  /// are never reached. Empty if there is none, or if it is untouched.
  std::string uncallable;
  /// The name of a public global that is gone, private or retyped in the output. Empty if none is.
  std::string lostGlobal;
  /// Set if no scenario means the same to both sides, so that nothing can be checked.
  Limitation mismatch;
};

/// Fills `sides.interface` with what both sides offer alike, and lists the functions in `results`.
/// If the input defines no public function, its private ones become the entries. Each public symbol
/// that cannot be checked by running it gets its verdict here. `isUntouched` says whether a symbol
/// of the input is in `findUntouchedSymbols`.
SymbolMatching matchSymbols(Sides &sides, const CheckOptions &options,
                            llvm::function_ref<bool(const core::Symbol &)> isUntouched,
                            ResultBuilder &results);

/// Like `matchSymbols`, but makes these private functions of the input the only entries.
SymbolMatching matchPrivateFunctions(Sides &sides, llvm::ArrayRef<const core::Symbol *> functions,
                                     const CheckOptions &options,
                                     llvm::function_ref<bool(const core::Symbol &)> isUntouched,
                                     ResultBuilder &results);

/// The input's symbols that cannot behave differently in the output: they are unchanged, and refer
/// only to functions that are untouched too. Through a global, changed code could affect them.
llvm::DenseSet<const core::Symbol *> findUntouchedSymbols(const core::Program &input,
                                                          const core::Program &output);

/// The private functions of the input that need a check of their own. Each has changed or calls one
/// that has, may still be in the output, and is reached neither from a public symbol, from
/// start-up, nor from another function in the result.
std::vector<const core::Symbol *> findChangedUncalledFunctions(const core::Program &input,
                                                               const core::Program &output);

} // namespace assay
