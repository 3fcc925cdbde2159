#pragma once

#include "fuzz/campaign/Tally.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"

#include <array>
#include <atomic>
#include <memory>

namespace assay {

constexpr size_t maxInputBytes = 4096;
constexpr unsigned maxJobs = 1024;

/// What a worker is doing, which decides whose fault its death is.
enum class Stage : uint8_t {
  Starting,
  Generating,
  Transforming,
  Checking,
  /// Waiting for the supervisor to confirm a failure.
  Reporting,
  /// In libFuzzer, between two inputs.
  Mutating,
  Finished,
};

/// One job's part of the shared memory. The supervisor touches the fields that are not atomic only
/// while the worker is dead or `Reporting`.
struct alignas(64) JobState {
  void enter(Stage next) {
    stage = next;
    ++steps;
  }
  llvm::ArrayRef<uint8_t> input() const { return {inputBytes.data(), inputSize}; }

  std::atomic<Stage> stage;
  /// Stands still when the worker is stuck.
  std::atomic<uint64_t> steps;
  Tally tally;
  size_t inputSize;
  std::array<uint8_t, maxInputBytes> inputBytes;
};

/// Memory that the supervisor and all its workers see, and that outlives a worker.
struct SharedState {
  struct Unmap {
    void operator()(SharedState *state) const;
  };
  using Owner = std::unique_ptr<SharedState, Unmap>;

  /// All zero.
  static llvm::Expected<Owner> create();

  /// A worker takes a ticket for each module, which makes a count exact over all jobs.
  std::atomic<uint64_t> tickets;
  /// Asks the workers to finish after their current module.
  std::atomic<bool> stopping;
  std::array<JobState, maxJobs> jobs;
};

} // namespace assay
