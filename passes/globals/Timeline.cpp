#include "passes/globals/Timeline.h"

#include "llvm/ADT/STLExtras.h"

namespace assay::globals {

void Timeline::spread(FunctionIndex root, Time Span::*end, Time time, std::vector<bool> &visited) {
  llvm::SmallVector<FunctionIndex> worklist{root};
  while (!worklist.empty()) {
    const FunctionIndex index = worklist.pop_back_val();
    if (visited[index])
      continue;
    visited[index] = true;
    functions[index].span.*end = time;
    worklist.append(functions[index].named);
  }
}

void Timeline::solve() {
  llvm::sort(roots);
  std::vector<bool> visited(functions.size());
  for (const auto &[time, function] : roots)
    spread(function, &Span::earliest, time, visited);

  visited.assign(functions.size(), false);
  for (const FunctionIndex function : callableLater)
    spread(function, &Span::latest, afterStartUp, visited);
  for (const auto &[time, function] : llvm::reverse(roots))
    spread(function, &Span::latest, time, visited);
}

} // namespace assay::globals
