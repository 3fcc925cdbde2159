#pragma once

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

/// A line in shared memory, which one process sets once. A long one is cut short.
class SharedText {
public:
  void set(llvm::StringRef text);
  /// Empty until it is written in full.
  llvm::StringRef get() const { return {characters.data(), length}; }

private:
  std::atomic<uint8_t> length;
  std::array<char, 175> characters;
};

/// Counts by name. Processes may share it, and die at any moment. A long name is cut short, and
/// new names are dropped once it is nearly full.
class Census {
public:
  void add(llvm::StringRef name, uint64_t amount = 1);
  uint64_t countOf(llvm::StringRef name) const;
  /// From the highest count down.
  std::vector<NamedCount> list() const;
  uint64_t size() const { return names; }

private:
  struct Row {
    /// Zero while it is free.
    std::atomic<uint64_t> hash;
    std::atomic<uint64_t> count;
    SharedText name;
  };

  /// The row that has the hash, or the free one where it belongs.
  size_t find(uint64_t hash) const;

  std::array<Row, 4096> rows = {};
  std::atomic<uint64_t> names = 0;
};

} // namespace assay
