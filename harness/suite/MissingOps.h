#pragma once

#include "harness/input/CaseReader.h"
#include "harness/input/Contexts.h"
#include "interpreter/Model.h"
#include "interpreter/semantics/Semantics.h"

namespace assay {

struct MissingOp {
  std::string name;
  uint64_t count = 0;
  uint64_t cases = 0;
  /// Why the user's definitions do not cover one of them. Empty if none was tried.
  std::string why = {};
};

/// The ops of a suite that are opaque even with the user's definitions.
struct MissingOps {
  /// Fails if a path does not exist, or if no case can be read.
  static llvm::Expected<MissingOps> find(llvm::ArrayRef<std::string> paths,
                                         const CaseReader &reader, const ContextFactory &contexts,
                                         const Semantics &semantics, const Model &model);

  /// The most frequent first.
  std::vector<MissingOp> ops;
  uint64_t cases = 0;
  /// The cases in which every op has semantics.
  uint64_t completeCases = 0;
  /// A diagnostic for each file or case that cannot be read.
  std::vector<std::string> unread = {};
};

} // namespace assay
