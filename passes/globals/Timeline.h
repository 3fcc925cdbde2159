#pragma once

#include "llvm/ADT/SmallVector.h"

#include <cstdint>
#include <limits>
#include <vector>

namespace assay::globals {

/// Counts the ops that stand directly in the initializers' entry blocks, in the order in which
/// they run. What is nested in one, or called by it, shares its time.
using Time = uint32_t;
constexpr Time beforeStartUp = 0;
constexpr Time afterStartUp = std::numeric_limits<Time>::max();

/// The times at which an op may run.
struct Span {
  Time earliest = afterStartUp;
  Time latest = afterStartUp;

  bool touchesStartUp() const { return earliest != afterStartUp; }
  bool endsWithStartUp() const { return latest != afterStartUp; }
};

/// Works out when each function may run, from the references between functions.
class Timeline {
public:
  using FunctionIndex = uint32_t;

  explicit Timeline(size_t functionCount) : functions(functionCount) {}

  void addReference(FunctionIndex from, FunctionIndex to) { functions[from].named.push_back(to); }
  /// Start-up code, or something that is not understood, names a function.
  void addStartUpReference(Time time, FunctionIndex to) { roots.emplace_back(time, to); }
  /// It is public, or it can be kept as a value and called at any later time.
  void markCallableLater(FunctionIndex function) { callableLater.push_back(function); }

  /// Takes linear time, but for sorting. A function that nothing reaches counts as running later.
  void solve();
  Span spanOf(FunctionIndex function) const { return functions[function].span; }

private:
  struct Function {
    llvm::SmallVector<FunctionIndex, 2> named;
    Span span;
  };

  /// Sets `end` of the span of each function that `root` reaches and that is not yet `visited`.
  void spread(FunctionIndex root, Time Span::*end, Time time, std::vector<bool> &visited);

  std::vector<Function> functions;
  std::vector<std::pair<Time, FunctionIndex>> roots;
  std::vector<FunctionIndex> callableLater;
};

} // namespace assay::globals
