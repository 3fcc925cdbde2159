#pragma once

#include "interpreter/core/Effects.h"
#include "verify/Sides.h"

namespace assay {

/// How an entry relates to the *history* of a scenario: the state that earlier calls left behind.
/// `isFunctionOfArguments` must hold on both sides, and any other trait on at least one.
struct HistoryTraits {
  bool takesPartInHistory() const { return dependsOnHistory || makesHistory; }

  /// What the environment sees of a call may depend on earlier calls. If not, checking one call
  /// straight after start-up covers every history.
  bool dependsOnHistory = false;
  /// A call may change what later calls do.
  bool makesHistory = false;
  bool readsMemory = false;
  /// The entry hands opaque ops a symbol or a global of an opaque type, where they may keep state.
  /// Nothing models that state, so such entries are proved only if all of them are.
  bool sharesOpaqueState = false;
  /// Only its scalar arguments affect a call, and the output makes no choices.
  bool isFunctionOfArguments = true;
};

/// A static mod/ref analysis of both sides. The result is indexed by `EntryId`.
std::vector<HistoryTraits> classifyEntries(const Sides &sides);

} // namespace assay
