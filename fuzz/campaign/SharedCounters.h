#pragma once

#include "verify/CheckResult.h"

#include "llvm/ADT/StringRef.h"

#include <array>
#include <atomic>
#include <string>
#include <vector>

namespace assay {

struct NamedCount {
  std::string name;
  uint64_t count = 0;
};

/// A short string in shared memory, which one process sets once. Longer text is truncated.
class SharedText {
public:
  void set(llvm::StringRef text);
  /// Empty until the text is fully written.
  llvm::StringRef get() const { return {characters.data(), length}; }

private:
  std::atomic<uint8_t> length;
  std::array<char, 175> characters;
};

/// A lock-free table of counters by name, for shared memory. It stays consistent if a process dies
/// at any moment. Long names are truncated, and new names are dropped once it is nearly full.
class SharedCounters {
public:
  void add(llvm::StringRef name, uint64_t amount = 1);
  uint64_t countOf(llvm::StringRef name) const;
  /// Sorted by descending count.
  std::vector<NamedCount> list() const;
  uint64_t size() const { return names; }

private:
  struct Row {
    /// Zero while the row is free.
    std::atomic<uint64_t> hash;
    std::atomic<uint64_t> count;
    SharedText name;
  };

  /// The index of the row with this hash, or of the free row where it belongs.
  size_t find(uint64_t hash) const;

  std::array<Row, 4096> rows = {};
  std::atomic<uint64_t> names = 0;
};

/// The changed modules that gave no evidence for one cause.
struct EvidenceGap {
  /// Such as "no-semantics (no semantics for 'llvm.add')".
  std::string describe() const;

  Cause cause = Cause::NotCompared;
  uint64_t modules = 0;
  /// The checker's reason for the first such module. May be empty.
  std::string example;
};

/// Counts the changed modules that gave no evidence, by cause. It can live in shared memory.
class EvidenceGaps {
public:
  void add(const CheckResult &check);
  /// Sorted by descending count.
  std::vector<EvidenceGap> list() const;

private:
  struct Row {
    std::atomic<uint64_t> modules;
    SharedText example;
  };

  std::array<Row, size_t{std::numeric_limits<std::underlying_type_t<Cause>>::max()} + 1> rows = {};
};

} // namespace assay
