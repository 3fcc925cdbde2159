#pragma once

#include "interpreter/Model.h"
#include "interpreter/core/Program.h"

namespace assay {

/// What the outside can touch. It goes by names, so one interface serves both sides of a check.
struct Interface {
  struct Entry {
    std::string name;
    core::Signature signature;
  };

  struct Global {
    std::string name;
    core::ScalarType type;
    /// A pointer that the outside supplies may point at it.
    bool isMutable = false;
    /// The outside may write it.
    bool isWritable = false;
    /// Null unless it is shaped or opaque.
    mlir::Type declaredType = nullptr;
  };

  std::vector<Entry> entries;
  std::vector<Global> publicGlobals;
  /// The globals whose first contents the outside supplies.
  std::vector<Global> externs;

  /// Every function that can be called, private ones too, and every public global.
  static Interface of(const core::Program &program, const Model &model);

  void addPublicGlobal(const core::Global &global, const Model &model);
  void addExternsOf(const core::Program &program);
};

} // namespace assay
