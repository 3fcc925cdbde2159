#include "harness/dumps/DumpTree.h"

#include "harness/input/Files.h"

#include "mlir/IR/SymbolTable.h"
#include "llvm/Support/Path.h"

namespace assay {
namespace {

namespace paths = llvm::sys::path;

/// The leading numbers of a file name such as "1_0_cse.mlir".
std::vector<uint64_t> countersOf(llvm::StringRef name) {
  std::vector<uint64_t> counters;
  for (uint64_t counter = 0; !name.consumeInteger(10, counter) && name.consume_front("_");)
    counters.push_back(counter);
  return counters;
}

std::string folderNameOf(mlir::Operation *op) {
  std::string name = op->getName().getStringRef().str();
  llvm::replace(name, '.', '_');
  auto symbol = op->getAttrOfType<mlir::StringAttr>(mlir::SymbolTable::getSymbolAttrName());
  name += "_" + (symbol ? symbol.str() : "no-symbol-name");
  llvm::replace(name, '/', '_');
  llvm::replace(name, '\\', '_');
  return name;
}

} // namespace

bool TreeFile::fits(mlir::Operation *op) const {
  llvm::StringRef folder = paths::parent_path(path);
  size_t depth = 1;
  for (; op->getParentOp(); op = op->getParentOp(), ++depth) {
    if (paths::filename(folder) != folderNameOf(op))
      return false;
    folder = paths::parent_path(folder);
  }
  return depth == counters.size();
}

llvm::Expected<std::vector<TreeFile>> listDumpTree(llvm::StringRef folder) {
  llvm::Expected<std::vector<std::string>> found = filesBelow(folder, isMlirFile);
  if (!found)
    return found.takeError();
  std::vector<TreeFile> files;
  for (const std::string &path : *found)
    if (std::vector<uint64_t> counters = countersOf(paths::filename(path)); !counters.empty())
      files.push_back({path, std::move(counters)});
  if (files.empty())
    return llvm::createStringError("'" + folder + "' holds no IR dump of --mlir-print-ir-tree-dir");

  llvm::sort(files, [](const TreeFile &left, const TreeFile &right) {
    return std::tie(left.counters, left.path) < std::tie(right.counters, right.path);
  });
  const auto clash = llvm::adjacent_find(files, [](const TreeFile &left, const TreeFile &right) {
    return left.counters == right.counters &&
           (left.isOfOutermostOp() ||
            paths::parent_path(left.path) == paths::parent_path(right.path));
  });
  if (clash != files.end())
    return llvm::createStringError("'" + clash->path + "' and '" + std::next(clash)->path +
                                   "' are of different runs; dump into an empty folder");
  return files;
}

} // namespace assay
