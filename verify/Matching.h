#pragma once

#include "verify/CheckOptions.h"
#include "verify/ResultBuilder.h"
#include "verify/Sides.h"

namespace assay {

/// How the symbols of the two sides line up.
struct SymbolMatching {
  /// The entries are private functions, so callers that are not in the module may restrict their
  /// arguments.
  bool entriesArePrivate = false;
  /// The entry that `CheckOptions::function` names, if it can be called.
  std::optional<EntryId> namedEntry;
  /// A public function that the check cannot call, so that some states are never reached.
  std::string uncallable;
  /// A public global that the output does not offer alike, so that nothing compares it.
  std::string lostGlobal;
  /// Why no use means the same to both sides. Empty if it does.
  Limitation mismatch;
};

/// Fills `sides.interface` with what both sides offer alike, lists the functions on the
/// scoreboard, and rules on every public symbol that cannot be checked by running it.
/// `isUntouched` says of an input's symbol that it cannot behave differently.
SymbolMatching matchSymbols(Sides &sides, const CheckOptions &options,
                      llvm::function_ref<bool(const core::Symbol &)> isUntouched,
                      ResultBuilder &results);

/// The same, but the entries are these private functions of the input, and no others.
SymbolMatching matchPrivateFunctions(Sides &sides, llvm::ArrayRef<const core::Symbol *> functions,
                               const CheckOptions &options,
                               llvm::function_ref<bool(const core::Symbol &)> isUntouched,
                               ResultBuilder &results);

} // namespace assay
