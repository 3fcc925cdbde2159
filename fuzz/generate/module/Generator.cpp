// Lays out the top level of a new module, or adds statements to an existing one.
#include "fuzz/generate/Generator.h"
#include "fuzz/generate/Draft.h"
#include "fuzz/generate/Rates.h"
#include "fuzz/generate/Scalars.h"

#include "mlir/Interfaces/FunctionInterfaces.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Endian.h"

#include <random>

using namespace mlir;
using namespace assay::generate;

namespace assay {

std::vector<uint8_t> bytesFromSeed(uint64_t seed) {
  // The standard fixes this engine's output, unlike that of its distributions.
  std::mt19937_64 engine(seed);
  constexpr size_t enoughBytes = 1024;
  std::vector<uint8_t> bytes(enoughBytes);
  for (size_t offset = 0; offset < bytes.size(); offset += sizeof(uint64_t))
    llvm::support::endian::write64le(&bytes[offset], engine());
  return bytes;
}

static void fillPlainModule(Draft &draft) {
  Choices &choices = draft.choices;
  bool isTiny = choices.chance(rates::tinyModules);
  unsigned size = isTiny ? choices.between(1, 12) : choices.between(25, 100);
  // Shaped statements need more ops for their operands.
  if (!draft.mix.shaped.isScalar())
    size += size / 2;
  unsigned declarations = choices.among({0, 0, 0, 1, 1, 2, 3, 5}) / (isTiny ? 2 : 1);
  unsigned entryPoints = isTiny ? 1 : 1 + choices.weighted({5, 4, 2});

  auto emitEntryPoint = [&] {
    unsigned opsLeft = size - std::min(size, draft.budget.ops);
    draft.budget.opLimit = draft.budget.ops + opsLeft / entryPoints--;
    draft.emit(Role::EntryPoint);
  };
  for (; declarations > 0; --declarations) {
    // An initializer can call only the public functions above it.
    if (entryPoints > 1 && choices.chance(10))
      emitEntryPoint();
    draft.budget.opLimit = size / 2;
    draft.emit(Role::Declaration);
  }
  while (entryPoints > 0)
    emitEntryPoint();
}

/// Moves functions among the globals and initializers. The start-up order does not depend on where
/// a function stands, which passes tend to forget.
static void scatterFunctions(Draft &draft) {
  auto ops = llvm::to_vector<16>(llvm::make_pointer_range(*draft.module.getBody()));
  for (Operation *op : ops)
    if (isa<FunctionOpInterface>(op) && draft.choices.chance(40))
      if (Operation *neighbour = draft.choices.among(ops); neighbour != op)
        op->moveAfter(neighbour);
}

/// Makes a small module around the entries of the draft's aim.
static void fillAimedModule(Draft &draft) {
  Choices &choices = draft.choices;
  auto emit = [&](Role role) {
    draft.budget.opLimit = draft.budget.ops + choices.between(8, 40);
    draft.emit(role);
  };
  const Aim &aim = *draft.mix.aim;
  for (unsigned count = choices.between(aim.minDeclarations, aim.maxDeclarations); count > 0;
       --count)
    emit(Role::Declaration);
  // Each further public function makes any one sequence of calls less likely to be tried.
  bool isCallable = llvm::any_of(draft.symbols.functions, std::mem_fn(&Function::isPublic));
  if (!isCallable || choices.chance(20))
    emit(Role::EntryPoint);
  scatterFunctions(draft);
}

OwningOpRef<ModuleOp> Generator::generate(MLIRContext &context, ArrayRef<uint8_t> bytes) const {
  loadDialects(context);
  OwningOpRef<ModuleOp> module = ModuleOp::create(UnknownLoc::get(&context));
  Draft draft(*module, *table, bytes, indexWidth);
  if (draft.mix.aim)
    fillAimedModule(draft);
  else
    fillPlainModule(draft);
  return module;
}

// Additions to existing modules, for the mutator.

/// Whether the generator could have chosen `type`. Emitters assume that of every visible value.
static bool isGeneratable(Type type) {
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
         !isa<ShapedType>(shaped.getElementType()) && isGeneratable(shaped.getElementType());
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
  // Next to an op of a shaped dialect, skip bytes until the configuration has that dialect.
  constexpr size_t maxConfigs = 16;
  std::optional<Draft> draft(std::in_place, module, *table, bytes, indexWidth);
  for (size_t skipped = 1; skipped < std::min(maxConfigs, bytes.size()) &&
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
    if (isGeneratable(value.getType()) &&
        (isScalar(value.getType()) || !draft->mix.shaped.isScalar()))
      draft->reveal(value);
  const size_t inherited = draft->here.visible.size();
  if (inherited != 0)
    draft->markUnused(draft->here.visible.back());
  draft->symbols.nameCount = firstFreeNumber(module);
  constexpr unsigned maxOps = 16;
  draft->budget.opLimit = maxOps;
  for (unsigned count = draft->choices.between(1, 3); count > 0; --count)
    draft->emit(Role::Statement);
  block->getOperations().splice(block->end(), rest.getOperations());

  return llvm::filter_to_vector(llvm::drop_begin(draft->here.visible, inherited),
                                [&](Value value) { return draft->awaitsUse(value); });
}

TypedAttr Generator::drawAttribute(ModuleOp module, Type type, ArrayRef<TypedAttr> present,
                                   ArrayRef<uint8_t> bytes) const {
  const auto shaped = dyn_cast<ShapedType>(type);
  if (!isGeneratable(type) || (shaped && (isa<MemRefType>(type) || !shaped.hasStaticShape())))
    return nullptr;
  loadDialects(*module.getContext());
  Draft draft(module, *table, bytes, indexWidth);
  llvm::copy_if(present, std::back_inserter(draft.constants),
                [](TypedAttr each) { return isGeneratable(each.getType()); });
  if (shaped)
    return drawElements(draft, shaped);
  return generate::drawAttribute(draft, type);
}

} // namespace assay
