// The entry point of a library for --load-semantics-plugin. docs/extending.md has an example.
#pragma once

#include "assay/Extensions.h"

namespace assay {

/// Goes up with every change to `Extensions`, or to the classes that rules and emitters use.
constexpr uint32_t semanticsPluginApiVersion = 2;

/// Its layout never changes, so that a plugin of any version can be told apart.
struct SemanticsPluginInfo {
  uint32_t apiVersion;
  const char *name;
  void (*extend)(Extensions &);
};

} // namespace assay

/// A plugin defines this.
extern "C" LLVM_ATTRIBUTE_VISIBILITY_DEFAULT assay::SemanticsPluginInfo
assayGetSemanticsPluginInfo();
