#include "fuzz/generate/Table.h"

namespace assay::generate {

Table::Table(std::vector<DialectSupport> allowedDialects) : allowed(std::move(allowedDialects)) {
  for (const DialectSupport &dialect : allowed) {
    entries.emplace_back();
    dialect.addEntries(*this);
  }
}

void Table::add(Entry entry) {
  auto isAllowed = [&](llvm::StringRef op) {
    return llvm::is_contained(llvm::map_range(allowed, std::mem_fn(&DialectSupport::name)),
                              op.split('.').first);
  };
  if (llvm::all_of(entry.ops, isAllowed))
    entries.back().push_back(std::move(entry));
}

} // namespace assay::generate
