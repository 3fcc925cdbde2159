#pragma once

#include "interpreter/Assumption.h"

#include <cstdint>
#include <optional>

namespace assay {

/// What a `util.global` without an initial value holds at first.
enum class Uninitialized : uint8_t { Zero, Undefined };

/// The facts about the target and the environment that a module's meaning rests on.
struct Model {
  unsigned indexWidth = 64;
  Uninitialized uninitialized = Uninitialized::Zero;
  /// The environment reads public globals but never writes them.
  bool closedWorld = false;
  /// The relative error that an approximation may have, beyond what rounding explains.
  double floatTolerance = 1e-3;
  /// The factor in the sizes of scalable vectors. Without one, a check takes each that Arm's SVE
  /// has.
  std::optional<unsigned> vscale = std::nullopt;
  /// What `--assume` grants.
  AssumptionSet assumed = {};

  /// The module runs as under `mlir-runner`, whose functions for printing memrefs it may call.
  bool linksRunner = false;

  bool assumes(Assumption assumption) const { return assumed.has(assumption); }
  /// Whether the module is lowered to be run by itself, and not compared with another.
  bool isOnlyRun() const { return !keepsPromises && !isOutput; }
  bool isAbstracted() const { return abstractsLargeOps || abstractsMemory || abstractsTensors; }
  bool looksForOverlap() const { return !keepsStructure || isOutput; }

  // The rest is set by the checker, which may lower a module in several ways.

  /// Narrows `Assumption::RealArithmetic` to the ops that accumulate a reduction.
  bool onlyReductionsAreReal = false;
  /// Fresh memory holds arbitrary bits, and not poison.
  bool freshMemoryHasBits = false;

  /// The output takes an unusual order in each reduction that leaves it open. That is one legal
  /// behaviour, so it can give a witness but no proof.
  bool outputRegroups = false;
  /// Lowers for the strategies that compare the structure of kernels. Shapes and subscripts stay
  /// visible, a minimum or a maximum is one primitive, and an open order is a licence on each step.
  /// The input has no ghost code, which could only make it undefined.
  bool keepsStructure = false;

  // Abstractions that make more ops opaque. A proof under them holds without them too.
  /// Treats the ops that visit every element of a large shape as opaque.
  bool abstractsLargeOps = false;
  /// Treats every memref type, and LLVM's pointer, as opaque.
  bool abstractsMemory = false;
  /// Treats every tensor and vector type as opaque.
  bool abstractsTensors = false;

  /// Set for the input of a check. Excludes a scenario that breaks a promise which passes may rely
  /// on, such as `in_bounds`, even where breaking it only gives poison.
  bool keepsPromises = false;
  /// Set for the output of a check.
  bool isOutput = false;
};

} // namespace assay
