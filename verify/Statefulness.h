#pragma once

#include "interpreter/core/Effects.h"
#include "verify/Sides.h"

namespace assay {

/// How an entry relates to the state that lasts from one call to the next, on either side.
struct HistoryTraits {
  bool takesPartInHistory() const { return dependsOnHistory || makesHistory; }

  /// What the outside sees of a call may depend on earlier calls. If not, checking one call
  /// straight after start-up checks them all.
  bool dependsOnHistory = false;
  /// A call may change what later calls do.
  bool makesHistory = false;
  bool readsMemory = false;
  /// It hands ops without semantics a symbol or a global of an opaque type, where they may keep
  /// state. Nothing models that, so such entries agree only if all of them do.
  bool sharesOpaqueState = false;
  /// Nothing but its scalar arguments bears on a call, and the output has no choices.
  bool isFunctionOfArguments = true;
};

/// By entry.
std::vector<HistoryTraits> classifyEntries(const Sides &sides);

} // namespace assay
