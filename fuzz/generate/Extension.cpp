// Additions to existing modules, for the mutator.

#include "fuzz/generate/Constants.h"
#include "fuzz/generate/Generator.h"

#include "mlir/Interfaces/FunctionInterfaces.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace assay::generate;

namespace assay {

/// Whether the generator could have chosen `type`. Emitters assume that of every visible value.
static bool isFamiliar(Type type) {
  constexpr unsigned widest = 128;
  constexpr int64_t highestRank = 4;
  if (type.isSignlessInteger())
    return type.getIntOrFloatBitWidth() != 0 && type.getIntOrFloatBitWidth() <= widest;
  const auto shaped = dyn_cast<ShapedType>(type);
  if (!shaped)
    return isIndex(type) || isFloat(type);
  const auto tensor = dyn_cast<RankedTensorType>(type);
  const auto vector = dyn_cast<VectorType>(type);
  auto buffer = dyn_cast<MemRefType>(type);
  const bool isUsual = (tensor && !tensor.getEncoding()) || (vector && !vector.isScalable()) ||
                       (buffer && buffer.isStrided() && !buffer.getMemorySpace());
  return isUsual && shaped.getRank() <= highestRank &&
         llvm::all_of(shaped.getShape(), [](int64_t size) { return size <= maxElements; }) &&
         likelyElements(shaped.getShape()) <= 4 * maxElements &&
         !isa<ShapedType>(shaped.getElementType()) && isFamiliar(shaped.getElementType());
}

/// Whether an op with effects may stand next to `op`. It may not in a parallel loop, for example.
static bool allowsEffects(Operation *op) {
  static constexpr std::array<StringRef, 7> sequential = {
      "affine.for", "affine.if", "scf.execute_region", "scf.for",
      "scf.if",     "scf.while", "scf.index_switch"};
  Operation *parent = op->getParentOp();
  return isa<FunctionOpInterface>(parent) ||
         (llvm::is_contained(sequential, parent->getName().getStringRef()) &&
          allowsEffects(parent));
}

/// The lowest number from which `Draft::newName` clashes with no symbol of `module`.
static unsigned firstFreeNumber(ModuleOp module) {
  unsigned free = 0;
  for (Operation &op : *module.getBody())
    if (const auto name = op.getAttrOfType<StringAttr>(SymbolTable::getSymbolAttrName()))
      if (uint16_t number = 0; llvm::to_integer(name.strref().substr(1), number, 10))
        free = std::max(free, number + 1U);
  return free;
}

SmallVector<Value> Generator::extend(Operation *before, ArrayRef<Value> visible,
                                     ArrayRef<uint8_t> bytes) const {
  const auto module = before->getParentOfType<ModuleOp>();
  loadDialects(*module->getContext());
  Operation *previous = before->getPrevNode();
  const StringRef dialect = (previous ? previous : before)->getName().getDialectNamespace();
  // Next to an op of a shaped dialect, skip bytes until they give a configuration with that
  // dialect.
  constexpr size_t mostMixes = 16;
  std::optional<Draft> draft(std::in_place, module, *table, bytes, indexWidth);
  for (size_t skipped = 1; skipped < std::min(mostMixes, bytes.size()) &&
                           isShapedDialect(dialect) && !draft->mix.shaped.uses(dialect);
       ++skipped)
    draft.emplace(module, *table, bytes.drop_front(skipped), indexWidth);

  // A draft can only append to a block, so the ops from `before` on are set aside meanwhile.
  Block *block = before->getBlock();
  draft->onlyComputes = !allowsEffects(before);
  Block rest;
  rest.getOperations().splice(rest.end(), block->getOperations(), before->getIterator(),
                              block->end());
  draft->here = {block};
  for (const Value value : visible)
    if (isFamiliar(value.getType()) && (isScalar(value.getType()) || !draft->mix.shaped.isScalar()))
      draft->reveal(value);
  const size_t inherited = draft->here.visible.size();
  if (inherited != 0)
    draft->markUnused(draft->here.visible.back());
  draft->symbols.nameCount = firstFreeNumber(module);
  constexpr unsigned mostOps = 16;
  draft->budget.opLimit = mostOps;
  for (unsigned count = draft->choices.between(1, 3); count > 0; --count)
    draft->emit(Role::Statement);
  block->getOperations().splice(block->end(), rest.getOperations());

  return llvm::filter_to_vector(llvm::drop_begin(draft->here.visible, inherited),
                                [&](Value value) { return draft->awaitsUse(value); });
}

TypedAttr Generator::drawAttribute(ModuleOp module, Type type, ArrayRef<TypedAttr> present,
                                   ArrayRef<uint8_t> bytes) const {
  const auto shaped = dyn_cast<ShapedType>(type);
  if (!isFamiliar(type) || (shaped && (isa<MemRefType>(type) || !shaped.hasStaticShape())))
    return nullptr;
  loadDialects(*module.getContext());
  Draft draft(module, *table, bytes, indexWidth);
  llvm::copy_if(present, std::back_inserter(draft.constants),
                [](TypedAttr each) { return isFamiliar(each.getType()); });
  if (shaped)
    return drawElements(draft, shaped);
  return generate::drawAttribute(draft, type);
}

} // namespace assay
