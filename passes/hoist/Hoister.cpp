#include "passes/hoist/Hoister.h"

#include "dialect/UtilOps.h"

#include "mlir/IR/IRMapping.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;

namespace assay::hoist {

constexpr llvm::StringLiteral hoistedValues = "values hoisted";
constexpr llvm::StringLiteral erasedOps = "const-exprs erased from functions";

Hoister::Hoister(ModuleOp module, globals::GlobalTable &table, RewriteCounts &counts)
    : module(module), table(table), counts(counts) {
  counts.add(hoistedValues, 0);
  counts.add(erasedOps, 0);
}

/// As IREE names them: `tensor<4xf32>` gives `__hoisted_tensor_4xf32`.
static std::string stemFor(Type type) {
  auto tensor = dyn_cast<RankedTensorType>(type);
  const bool isEncoded = tensor && tensor.getEncoding();
  std::string text;
  llvm::raw_string_ostream(text) << (isEncoded ? tensor.dropEncoding() : type);
  std::ranges::replace_if(text, [](char c) { return !llvm::isAlnum(c); }, '_');
  return "__hoisted_" + StringRef(text).trim('_').str() + (isEncoded ? "__encoded" : "");
}

StringAttr Hoister::newName(Type type) {
  if (takenNames.empty())
    for (Operation &op : module.getOps())
      if (const auto name = op.getAttrOfType<StringAttr>(SymbolTable::getSymbolAttrName()))
        takenNames.insert(name);
  auto &[stem, suffix] = stems[type];
  if (stem.empty())
    stem = stemFor(type);
  StringAttr name = StringAttr::get(module.getContext(), stem);
  while (!takenNames.insert(name).second)
    name = StringAttr::get(module.getContext(), stem + "_" + Twine(suffix++));
  return name;
}

/// Groups what start-up computes into initializers, each in an order in which it can run. A leaf
/// gets one of its own, unless that would compute something twice. Roots are in none.
static std::vector<SmallVector<uint32_t>> groupIntoInitializers(ArrayRef<ConstExpr> all,
                                                                ArrayRef<Fate> fates) {
  const auto isMember = [&](uint32_t position) {
    return fates[position].isComputed && !all[position].isRoot;
  };
  std::vector<uint32_t> leafOf(all.size());
  bool isShared = false;
  for (uint32_t position = all.size(); position-- > 0;) {
    leafOf[position] = position;
    if (!isMember(position) || fates[position].isLeaf)
      continue;
    for (const uint32_t consumer : llvm::make_filter_range(all[position].consumers, isMember)) {
      isShared |= leafOf[position] != position && leafOf[position] != leafOf[consumer];
      leafOf[position] = leafOf[consumer];
    }
  }

  std::vector<SmallVector<uint32_t>> groups;
  std::vector<uint32_t> groupOf(all.size());
  for (const auto [position, fate] : llvm::enumerate(fates))
    if (fate.isLeaf) {
      if (groups.empty() || !isShared)
        groups.emplace_back();
      groupOf[position] = groups.size() - 1;
    }
  for (uint32_t position = 0; position < all.size(); ++position)
    if (isMember(position))
      groups[groupOf[leafOf[position]]].push_back(position);
  return groups;
}

static void cloneForStartUp(OpBuilder &builder, Operation *op, IRMapping &mapping) {
  // Start-up may still be storing globals, so no load there claims to be free to move.
  builder.clone(*op, mapping)->walk([](util::GlobalLoadOp load) { load.setIsImmutable(false); });
}

void Hoister::hoist(Operation *function, const ConstExprs &constExprs, ArrayRef<Fate> fates,
                    Block::iterator place) {
  const ArrayRef<ConstExpr> all = constExprs.all();
  OpBuilder inModule(module.getBody(), place);
  llvm::MapVector<Value, util::GlobalOp> kept;
  for (const ArrayRef<uint32_t> group : groupIntoInitializers(all, fates)) {
    auto initializer = util::InitializerOp::create(inModule, all[group.back()].op->getLoc());
    OpBuilder body = OpBuilder::atBlockBegin(initializer.addEntryBlock());
    IRMapping mapping;
    for (const uint32_t position : group) {
      for (const uint32_t index : all[position].producers) {
        Operation *producer = all[index].op;
        if (mapping.contains(producer->getResult(0)))
          continue;
        if (all[index].isRoot)
          cloneForStartUp(body, producer, mapping);
        else
          for (const Value result : producer->getResults())
            mapping.map(result, util::GlobalLoadOp::create(body, result.getLoc(), kept[result]));
      }
      cloneForStartUp(body, all[position].op, mapping);
      if (!fates[position].isLeaf)
        continue;
      for (const Value result : all[position].op->getResults()) {
        OpBuilder above(initializer);
        auto global = util::GlobalOp::create(above, result.getLoc(), newName(result.getType()),
                                             /*isMutable=*/false, result.getType());
        global.setPrivate();
        util::GlobalStoreOp::create(body, result.getLoc(), mapping.lookup(result), global);
        kept[result] = global;
      }
    }
    util::ReturnOp::create(body, initializer.getLoc());
  }
  counts.add(hoistedValues, kept.size());

  // At the top, a load runs once a call and is a valid affine symbol.
  OpBuilder atEntry = OpBuilder::atBlockBegin(&function->getRegion(0).front());
  SmallVector<Operation *> loads;
  for (auto [value, global] : kept) {
    loads.push_back(
        util::GlobalLoadOp::create(atEntry, value.getLoc(), global, /*isImmutable=*/true));
    value.replaceAllUsesWith(loads.back()->getResult(0));
  }
  for (const auto [expression, fate] : llvm::reverse(llvm::zip_equal(all, fates)))
    if (!fate.stays) {
      expression.op->walk([&](Operation *op) { table.forget(op); });
      expression.op->erase();
      counts.add(erasedOps);
    }
  for (Operation *load : loads)
    if (load->use_empty())
      load->erase();
}

} // namespace assay::hoist
