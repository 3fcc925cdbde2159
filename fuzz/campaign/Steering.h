// What a campaign learns about which modules to make more of, and which fewer. Each class lives in
// shared memory, so that all workers learn together.
#pragma once

#include "fuzz/campaign/SharedCounters.h"

#include "mlir/IR/BuiltinOps.h"
#include "llvm/ADT/StringRef.h"

#include <array>
#include <atomic>
#include <optional>
#include <vector>

namespace assay {

/// Keeps the prefixes of the generator inputs that were productive lately. A prefix fixes a
/// module's mix of dialects, types and shapes, so reusing it steers swarm testing towards that mix.
/// Unlike libFuzzer's corpus, the pool survives the crash of a worker.
class SeedPrefixPool {
public:
  /// Stores the input's prefix, and allows `draws` more draws from the whole pool.
  void add(llvm::StringRef generatorInput, unsigned draws);
  /// A stored prefix followed by fresh bytes, or nothing if no draws are left.
  std::optional<std::vector<uint8_t>> draw(uint64_t seed);

private:
  static constexpr size_t kept = 48;
  static constexpr size_t longest = 128;

  /// Any bytes are a valid input, so a race between two writers does no harm.
  std::array<std::array<std::atomic<uint8_t>, longest>, kept> seedPrefixes = {};
  std::atomic<uint64_t> added = 0;
  /// At zero, the generator goes back to random mixes.
  std::atomic<int64_t> drawsLeft = 0;
};

enum class CrashKind : uint8_t { Crash, Hang, ToolCrash, ToolHang };

/// Learns which ops go with crashes and hangs, so that modules with those ops are tested less
/// often. Each crash or hang costs as much time as many modules.
class CrashBackoff {
public:
  void learn(mlir::ModuleOp module, CrashKind crash);
  /// The probability with which to test this module, which is never zero. `modulesByOp` counts the
  /// modules tested so far that had each op.
  double shareToTest(mlir::ModuleOp module, const SharedCounters &modulesByOp) const;

private:
  SharedCounters crashes;
  SharedCounters millisecondsLost;
};

/// Learns which forms a transform rejects from the modules that it declines, without reading its
/// messages. A form is an op's name, alone or with a flag or a kind of operand, such as "arith.addi
/// with overflowFlags".
class RejectionModel {
public:
  void learn(mlir::ModuleOp module, bool wasAccepted);
  bool expectsRejection(mlir::ModuleOp module) const;
  /// The rejected forms, sorted. An op that is rejected in every form is listed only by its name.
  std::vector<std::string> rejectedForms() const;

private:
  bool rejects(llvm::StringRef form) const;

  SharedCounters accepted;
  /// The forms of a rejected module that were never accepted share the blame for it.
  SharedCounters blame;
};

} // namespace assay
