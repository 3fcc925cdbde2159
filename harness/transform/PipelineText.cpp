#include "harness/transform/PipelineText.h"

#include "mlir/IR/BuiltinOps.h"
#include "mlir/Pass/Pass.h"
#include "mlir/Pass/PassRegistry.h"

namespace assay {
namespace {

using mlir::OpPassManager;

constexpr llvm::StringLiteral moduleName = mlir::ModuleOp::getOperationName();

/// `name`, `name{options}` or `name(nested)`.
struct Element {
  llvm::StringRef name;
  llvm::StringRef options;
  std::optional<llvm::StringRef> nested;
};

/// Removes the bracket that `text` starts with, up to its match, and returns what lay between.
llvm::Expected<llvm::StringRef> takeGroup(llvm::StringRef &text, char close) {
  const char open = text.front();
  size_t depth = 0;
  for (auto [index, c] : llvm::enumerate(text)) {
    depth += c == open;
    if (c == close && --depth == 0) {
      const llvm::StringRef inside = text.slice(1, index);
      text = text.drop_front(index + 1).ltrim();
      return inside;
    }
  }
  return llvm::createStringError("a '" + llvm::Twine(open) + "' is never closed");
}

llvm::Expected<std::vector<Element>> splitElements(llvm::StringRef text) {
  std::vector<Element> elements;
  if (text.trim().empty())
    return elements;
  do {
    Element &element = elements.emplace_back();
    const size_t nameEnd = text.find_first_of(",(){}");
    element.name = text.take_front(nameEnd).trim();
    text = text.substr(nameEnd);
    if (element.name.empty())
      return llvm::createStringError("the name of a pass is missing");
    if (text.starts_with('{')) {
      if (llvm::Error error = takeGroup(text, '}').moveInto(element.options))
        return error;
    } else if (text.starts_with('(')) {
      if (llvm::Error error = takeGroup(text, ')').moveInto(element.nested))
        return error;
    }
  } while (text.consume_front(","));
  if (!text.empty())
    return llvm::createStringError("expected ',' before '" + text + "'");
  return elements;
}

const mlir::PassRegistryEntry *lookUp(llvm::StringRef name) {
  if (const mlir::PassRegistryEntry *pipeline = mlir::PassPipelineInfo::lookup(name))
    return pipeline;
  return mlir::PassInfo::lookup(name);
}

llvm::Error unknownPass(llvm::StringRef name) {
  const bool spelledAsFlags = name.starts_with('-') || name.contains(' ');
  return llvm::createStringError("unknown pass '" + name + "'; " +
                                 (spelledAsFlags
                                      ? "name passes without dashes, with commas between them"
                                      : "a plugin's pass needs --load-pass-plugin"));
}

llvm::Error addEntry(const mlir::PassRegistryEntry &entry, llvm::StringRef options,
                     OpPassManager &manager) {
  std::string cause;
  if (mlir::succeeded(entry.addToPipeline(manager, options, [&](const llvm::Twine &message) {
        cause = message.str();
        return mlir::failure();
      })))
    return llvm::Error::success();

  llvm::StringRef trimmed = llvm::StringRef(cause).trim();
  trimmed.consume_front("<Pass-Options-Parser>: ");
  return llvm::createStringError("cannot add pass '" + entry.getPassArgument() + "': " +
                                 (trimmed.empty() ? "it rejects {" + options + "}" : trimmed));
}

/// An interface pass names no op, and only this protected hook says what it runs on.
struct SchedulingHook : mlir::Pass {
  static bool accepts(const mlir::Pass &pass, mlir::RegisteredOperationName op) {
    bool (mlir::Pass::*hook)(mlir::RegisteredOperationName) const = &SchedulingHook::canScheduleOn;
    return (pass.*hook)(op);
  }
};

llvm::Error addPass(const Element &element, OpPassManager &manager, mlir::MLIRContext &context) {
  const mlir::PassRegistryEntry *entry = lookUp(element.name);
  if (!entry)
    return unknownPass(element.name);
  if (manager.getOpAnchorName() != moduleName)
    return addEntry(*entry, element.options, manager);

  // Implicit nesting places the passes that name their op, and leaves interface passes here.
  OpPassManager trial(moduleName, OpPassManager::Nesting::Implicit);
  if (llvm::Error error = addEntry(*entry, element.options, trial))
    return error;
  const auto module = *mlir::RegisteredOperationName::lookup(moduleName, &context);
  const bool runsOnModule = llvm::all_of(trial.getPasses(), [&](const mlir::Pass &pass) {
    return SchedulingHook::accepts(pass, module);
  });
  return addEntry(*entry, element.options, runsOnModule ? manager : manager.nestAny());
}

llvm::Error addElements(llvm::StringRef text, OpPassManager &manager, mlir::MLIRContext &context) {
  llvm::Expected<std::vector<Element>> elements = splitElements(text);
  if (!elements)
    return elements.takeError();
  // Below any other op, a pass that is nested implicitly would silently never run.
  manager.setNesting(manager.getOpAnchorName() == moduleName ? OpPassManager::Nesting::Implicit
                                                             : OpPassManager::Nesting::Explicit);
  for (const Element &element : *elements) {
    if (element.nested && lookUp(element.name))
      return llvm::createStringError("the options of '" + element.name + "' go in braces");
    if (llvm::Error error = element.nested
                                ? addElements(*element.nested, manager.nest(element.name), context)
                                : addPass(element, manager, context))
      return error;
  }
  return llvm::Error::success();
}

} // namespace

llvm::Error addPasses(llvm::StringRef text, mlir::PassManager &manager) {
  llvm::Expected<std::vector<Element>> elements = splitElements(text);
  if (!elements)
    return elements.takeError();
  if (elements->empty())
    return llvm::createStringError("it names no pass");
  const Element &first = elements->front();
  const bool wrapped = elements->size() == 1 && first.name == moduleName && first.nested;
  return addElements(wrapped ? *first.nested : text, manager, *manager.getContext());
}

} // namespace assay
