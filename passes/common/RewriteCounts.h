#pragma once

#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/raw_ostream.h"

namespace assay {

/// How often each rewrite fired. MLIR's own pass statistics are compiled out of packaged builds.
class RewriteCounts {
public:
  /// Adding zero puts a rewrite on the list, so that it shows even if it never fires.
  void add(llvm::StringLiteral rewrite, uint64_t times = 1) { counts[rewrite] += times; }
  void add(const RewriteCounts &other) {
    for (const auto &[rewrite, times] : other.counts)
      counts[rewrite] += times;
  }
  uint64_t operator[](llvm::StringRef rewrite) const { return counts.lookup(rewrite); }

  /// Iterates in the order in which the rewrites were first added.
  auto begin() const { return counts.begin(); }
  auto end() const { return counts.end(); }

  /// Prints one line per rewrite on standard error, in one write, since passes run in parallel.
  void print(llvm::StringRef passName) const {
    std::string text;
    for (const auto &[rewrite, times] : counts)
      llvm::raw_string_ostream(text) << passName << ": " << times << ' ' << rewrite << '\n';
    llvm::errs() << text;
  }

private:
  llvm::SmallMapVector<llvm::StringRef, uint64_t, 16> counts;
};

} // namespace assay
