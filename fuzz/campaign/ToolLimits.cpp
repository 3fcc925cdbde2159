#include "fuzz/campaign/ToolLimits.h"

#include <set>

namespace assay {
namespace {

constexpr uint64_t fullBlame = 1000;
constexpr uint64_t blameToReject = 2 * fullBlame;

llvm::StringRef kindOf(mlir::Type type) {
  if (mlir::isa<mlir::ShapedType>(type))
    return type.getAbstractType().getName().rsplit('.').second;
  if (type.isIndex())
    return "index";
  return type.isInteger() ? "integer" : "other types";
}

/// Whether the attribute is a flag that is set, which custom syntax would show.
bool isSetFlag(mlir::NamedAttribute attribute) {
  if (mlir::isa<mlir::UnitAttr>(attribute.getValue()))
    return true;
  if (attribute.getValue().getDialect().getNamespace() != "arith")
    return false;
  std::string text;
  llvm::raw_string_ostream(text) << attribute.getValue();
  return !text.ends_with("<none>");
}

std::set<std::string> formsIn(mlir::ModuleOp module) {
  std::set<std::string> forms;
  llvm::SmallDenseMap<mlir::Attribute, bool> flags;
  module.getBody()->walk([&](mlir::Operation *op) {
    const std::string name = op->getName().getStringRef().str();
    forms.insert(name);
    if (op->getNumOperands() != 0)
      forms.insert(name + " on " + kindOf(op->getOperand(0).getType()).str());
    for (const mlir::NamedAttribute attribute : op->getAttrDictionary()) {
      const auto [flag, isNew] = flags.try_emplace(attribute.getValue());
      if (isNew)
        flag->second = isSetFlag(attribute);
      if (flag->second)
        forms.insert(name + " with " + attribute.getName().str());
    }
  });
  return forms;
}

} // namespace

bool ToolLimits::rejects(llvm::StringRef form) const {
  return blame.countOf(form) >= blameToReject && accepted.countOf(form) == 0;
}

void ToolLimits::learn(mlir::ModuleOp module, bool wasAccepted) {
  std::set<std::string> forms = formsIn(module);
  std::erase_if(forms, [&](const std::string &form) { return accepted.countOf(form) != 0; });
  if (wasAccepted)
    for (const std::string &form : forms)
      accepted.add(form);
  else if (llvm::none_of(forms, std::bind_front(&ToolLimits::rejects, this)))
    for (const std::string &form : forms)
      blame.add(form, fullBlame / forms.size());
}

bool ToolLimits::expectsRejection(mlir::ModuleOp module) const {
  return blame.size() != 0 &&
         llvm::any_of(formsIn(module), std::bind_front(&ToolLimits::rejects, this));
}

std::vector<std::string> ToolLimits::rejectedForms() const {
  std::vector<std::string> forms;
  for (const auto &[form, share] : blame.list())
    if (const llvm::StringRef op = llvm::StringRef(form).split(' ').first;
        rejects(form) && (op == form || !rejects(op)))
      forms.push_back(form);
  llvm::sort(forms);
  return forms;
}

} // namespace assay
