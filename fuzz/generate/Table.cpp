#include "fuzz/generate/Table.h"

namespace assay::generate {

Table::Table(std::vector<DialectSupport> allowedDialects, llvm::ArrayRef<Aim> aims,
             unsigned shapedShare, unsigned uncommonShare, bool allowsHazards,
             ShapedHooks shapedHooks)
    : shapedShare(shapedShare), uncommonShare(uncommonShare), allowsHazards(allowsHazards),
      shapedHooks(shapedHooks), allowed(std::move(allowedDialects)) {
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

bool Table::allows(llvm::StringRef dialect) const {
  return dialect == "builtin" ||
         llvm::is_contained(llvm::map_range(allowed, std::mem_fn(&DialectSupport::name)), dialect);
}

void Table::add(Entry entry) {
  if (llvm::all_of(entry.ops, [&](llvm::StringRef op) { return allows(op.split('.').first); }))
    added.push_back(std::move(entry));
}

} // namespace assay::generate
