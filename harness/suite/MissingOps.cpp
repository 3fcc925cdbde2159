#include "harness/suite/MissingOps.h"

#include "harness/input/AnyOps.h"
#include "harness/input/Files.h"
#include "interpreter/semantics/Expander.h"
#include "interpreter/semantics/ModuleLowering.h"

#include <map>

namespace assay {

static llvm::StringMap<uint64_t> countOpaqueOps(mlir::ModuleOp module, const Semantics &semantics,
                                                const Model &model) {
  // An op that has a rule is opaque too if the rule does not cover its types or its attributes.
  llvm::DenseSet<mlir::Operation *> uncovered;
  for (const core::Function &event : lowerModule(module, semantics, model).opaqueEvents)
    if (event.op && !event.op->hasTrait<mlir::OpTrait::IsTerminator>() && !symbolNameOf(event.op))
      uncovered.insert(event.op);
  llvm::StringMap<uint64_t> counts;
  module->walk<mlir::WalkOrder::PreOrder>([&](mlir::Operation *op) {
    if (isCompilerScript(*op))
      return mlir::WalkResult::skip();
    const llvm::StringRef name = op->getName().getStringRef();
    if (!op->hasAttr(pureMark) && (!semantics.find(name) || uncovered.contains(op)))
      ++counts[name];
    return mlir::WalkResult::advance();
  });
  return counts;
}

llvm::Expected<MissingOps> MissingOps::find(llvm::ArrayRef<std::string> paths,
                                            const CaseReader &reader,
                                            const ContextFactory &contexts,
                                            const Semantics &semantics, const Model &model) {
  llvm::Expected<std::vector<std::string>> files = expandFolders(paths, isTextOrBytecode);
  if (!files)
    return files.takeError();
  MissingOps found;
  std::map<std::string, MissingOp> byName;
  const auto add = [&](mlir::ModuleOp module) {
    const ExpandedModule expanded(module, semantics, model);
    const llvm::StringMap<uint64_t> counts = countOpaqueOps(*expanded, semantics, model);
    ++found.cases;
    found.completeCases += counts.empty();
    for (const auto &[name, count] : counts) {
      MissingOp &op = byName.try_emplace(name.str(), MissingOp{name.str()}).first->second;
      op.count += count;
      ++op.cases;
      for (const DefinitionGap &gap : expanded.gaps())
        if (op.why.empty() && (gap.opName == name || gap.opName.empty()))
          op.why = gap.describe();
    }
  };
  for (const std::string &path : *files) {
    llvm::Expected<SourceFile> file = SourceFile::read(path, reader.limits);
    if (!file) {
      found.unread.push_back(llvm::toString(file.takeError()));
      continue;
    }
    const std::unique_ptr<mlir::MLIRContext> context = contexts.newContext();
    for (const SourceCase &part : file->cases())
      if (const ParsedCase parsed = reader.parse(*file, part, *context); parsed.module)
        add(*parsed.module);
      else
        found.unread.push_back(parsed.problem);
  }
  if (found.cases == 0)
    return llvm::createStringError(found.unread.front());
  llvm::append_range(found.ops, llvm::make_second_range(byName));
  llvm::sort(found.ops, [](const MissingOp &lhs, const MissingOp &rhs) {
    return std::tie(rhs.count, lhs.name) < std::tie(lhs.count, rhs.name);
  });
  return found;
}

} // namespace assay
