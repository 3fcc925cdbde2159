#include "fuzz/generate/Table.h"

namespace assay::generate {

Table::Table(std::vector<DialectSupport> allowedDialects, llvm::ArrayRef<Aim> aims)
    : allowed(std::move(allowedDialects)) {
  for (const DialectSupport &dialect : allowed) {
    dialect.addEntries(*this);
    entries.push_back(std::exchange(added, {}));
  }
  for (const Aim &aim : aims) {
    aim.addEntries(*this);
    if (!added.empty())
      aimed.push_back({aim, std::exchange(added, {})});
  }
}

void Table::add(Entry entry) {
  auto isAllowed = [&](llvm::StringRef op) {
    return llvm::is_contained(llvm::map_range(allowed, std::mem_fn(&DialectSupport::name)),
                              op.split('.').first);
  };
  if (llvm::all_of(entry.ops, isAllowed))
    added.push_back(std::move(entry));
}

} // namespace assay::generate
