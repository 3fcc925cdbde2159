// The entry point of a library for --load-semantics-plugin. docs/extending.md has an example.
#pragma once

#include "assay/Extensions.h"

namespace assay {

/// Incremented on every change to `Extensions`, or to the classes that rules and emitters use.
constexpr uint32_t semanticsPluginApiVersion = 3;

/// The layout of this struct never changes, so Assay can read the version of any plugin.
struct SemanticsPluginInfo {
  uint32_t apiVersion;
  const char *name;
  void (*extend)(Extensions &);
};

} // namespace assay

/// Every semantics plugin defines this function.
extern "C" LLVM_ATTRIBUTE_VISIBILITY_DEFAULT assay::SemanticsPluginInfo
assayGetSemanticsPluginInfo();
