#include "harness/input/DroppedProperty.h"

#include "harness/input/Scanner.h"

#include "llvm/ADT/DenseSet.h"

namespace assay {
namespace {

using OpAndKey = std::pair<llvm::StringRef, llvm::StringRef>;

llvm::StringRef unquote(llvm::StringRef token) { return token.trim('"'); }

/// Skips to the end of the bracket that was just opened, and returns the token after it.
llvm::StringRef skipGroup(Scanner &scanner) {
  const size_t inside = scanner.depth();
  while (scanner.depth() >= inside && !scanner.next().empty()) {
  }
  return scanner.next();
}

/// Visits the keys of the dictionary whose opening brace was just read.
void forEachKey(Scanner &scanner, llvm::function_ref<void(llvm::StringRef)> visit) {
  const size_t inside = scanner.depth();
  bool atKey = true;
  for (llvm::StringRef token = scanner.next(); !token.empty() && scanner.depth() >= inside;
       token = scanner.next()) {
    if (atKey)
      visit(unquote(token));
    atKey = token == "," && scanner.depth() == inside;
  }
}

/// Visits the properties of generic ops, which read `"name"(operands) [successors] <{properties}>`.
void forEachProperty(llvm::StringRef text, llvm::function_ref<void(OpAndKey)> visit) {
  Scanner scanner(text);
  llvm::StringRef token = scanner.next();
  while (!token.empty()) {
    const llvm::StringRef name = std::exchange(token, scanner.next());
    if (!name.starts_with('"') || token != "(")
      continue;
    token = skipGroup(scanner);
    if (token == "[")
      token = skipGroup(scanner);
    if (token != "<")
      continue;
    token = scanner.next();
    if (token == "{")
      forEachKey(scanner, [&](llvm::StringRef key) { visit({unquote(name), key}); });
  }
}

/// The properties that survived parsing. An op does not declare those that are not attributes, so
/// only its instances can tell.
llvm::DenseSet<OpAndKey> keptProperties(mlir::ModuleOp module) {
  llvm::DenseSet<OpAndKey> kept;
  module.walk([&](mlir::Operation *op) {
    if (auto properties =
            llvm::dyn_cast_if_present<mlir::DictionaryAttr>(op->getPropertiesAsAttribute()))
      for (mlir::NamedAttribute property : properties)
        kept.insert({op->getName().getStringRef(), property.getName().getValue()});
  });
  return kept;
}

/// MLIR still reads the spellings of its releases before 17.
llvm::StringRef currentSpelling(llvm::StringRef key) {
  if (key == "operand_segment_sizes")
    return "operandSegmentSizes";
  return key == "result_segment_sizes" ? "resultSegmentSizes" : key;
}

} // namespace

std::optional<DroppedProperty> findDroppedProperty(llvm::StringRef text, mlir::ModuleOp module) {
  std::vector<OpAndKey> undeclared;
  forEachProperty(text, [&](OpAndKey property) {
    auto op = mlir::RegisteredOperationName::lookup(property.first, module.getContext());
    if (op && !llvm::is_contained(op->getAttributeNames(), property.second))
      undeclared.push_back(property);
  });
  if (undeclared.empty())
    return std::nullopt;

  const llvm::DenseSet<OpAndKey> kept = keptProperties(module);
  for (auto [opName, key] : undeclared)
    if (!kept.contains({opName, currentSpelling(key)}))
      return DroppedProperty{opName, key};
  return std::nullopt;
}

} // namespace assay
