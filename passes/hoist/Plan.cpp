#include "passes/hoist/Plan.h"

#include "dialect/UtilOps.h"
#include "passes/hoist/Profitability.h"

#include "mlir/IR/IRMapping.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;

namespace assay::hoist {

/// The size of the op's shaped results. A scalar counts as zero, and a dynamic shape as the
/// maximum.
static uint64_t shapedBytes(Operation *op) {
  uint64_t bytes = 0;
  for (const Type type : op->getResultTypes()) {
    const auto shaped = dyn_cast<ShapedType>(type);
    if (!shaped)
      continue;
    if (!shaped.hasStaticShape())
      return std::numeric_limits<uint64_t>::max();
    const Type element = shaped.getElementType();
    uint64_t size =
        element.isIntOrFloat() ? llvm::divideCeil(element.getIntOrFloatBitWidth(), 8) : 8;
    for (const int64_t extent : shaped.getShape())
      size = llvm::SaturatingMultiply(size, static_cast<uint64_t>(extent));
    bytes = llvm::SaturatingAdd(bytes, size);
  }
  return bytes;
}

static bool isWorthKeeping(const ConstExpr &expression, uint64_t inputBytes,
                           const LeafPolicy &policy) {
  Operation *op = expression.op;
  // How to pack sub-byte integers in memory is for a later stage to decide.
  const auto isSubByte = [](Type type) {
    const auto integer = dyn_cast<IntegerType>(getElementTypeOrSelf(type));
    return integer && integer.getWidth() % 8 != 0;
  };
  const uint64_t bytes = shapedBytes(op);
  return expression.hasRoots && !policy.purity.nonLeafOps.contains(op->getName().getStringRef()) &&
         llvm::none_of(op->getResultTypes(), isSubByte) &&
         bytes != std::numeric_limits<uint64_t>::max() &&
         bytes <= llvm::SaturatingAdd(inputBytes, policy.mostGrowth) && !isCheaperThanLoading(op);
}

/// A float op that is computed twice may pick two NaNs or two signs of zero, and its users would
/// then disagree.
static bool mayChoose(Operation *op) {
  const auto findFloats = [](Operation *each) {
    const auto isFloat = [](Type type) { return isa<FloatType>(getElementTypeOrSelf(type)); };
    return llvm::any_of(each->getResultTypes(), isFloat) ? WalkResult::interrupt()
                                                         : WalkResult::advance();
  };
  return op->walk(findFloats).wasInterrupted();
}

/// By position: how many users will not be erased as dead. All users that are not const-exprs count
/// as one.
static std::vector<uint32_t> countLiveUsers(ArrayRef<ConstExpr> all) {
  std::vector<uint32_t> users(all.size());
  for (size_t position = all.size(); position-- > 0;)
    users[position] =
        all[position].hasOtherUser +
        llvm::count_if(all[position].consumers, [&](uint32_t each) { return users[each] != 0; });
  return users;
}

std::vector<Decision> planHoisting(const ConstExprs &constExprs,
                                   llvm::function_ref<bool(Operation *)> isSafe,
                                   const LeafPolicy &policy) {
  const ArrayRef<ConstExpr> all = constExprs.all();
  std::vector<Decision> decisions(all.size());
  const std::vector<uint32_t> liveUsers = countLiveUsers(all);
  std::vector<bool> mayBeLeaf(all.size());
  // What would be kept if hoisting stopped here or below. Measuring growth against that, and not
  // against the roots, is what leaves a second run nothing to do.
  std::vector<uint64_t> keptBytes(all.size());
  for (const auto [position, expression] : llvm::enumerate(all)) {
    bool mayMove = isSafe(expression.op) || expression.isRoot;
    uint64_t inputBytes = 0;
    for (const uint32_t producer : expression.producers) {
      mayMove &= decisions[producer].mayMove;
      inputBytes = llvm::SaturatingAdd(inputBytes, keptBytes[producer]);
    }
    mayBeLeaf[position] = !expression.isRoot && isWorthKeeping(expression, inputBytes, policy);
    const bool isKept = expression.isRoot || mayBeLeaf[position];
    keptBytes[position] = isKept ? shapedBytes(expression.op) : inputBytes;
    const bool mayBeNeededTwice = !isKept && expression.hasRoots && liveUsers[position] > 1;
    decisions[position].mayMove = mayMove && (!mayBeNeededTwice || !mayChoose(expression.op));
  }

  for (size_t position = all.size(); position-- > 0;) {
    Decision &decision = decisions[position];
    bool isUsedHere = all[position].hasOtherUser;
    for (const uint32_t consumer : all[position].consumers) {
      isUsedHere |= decisions[consumer].stays;
      decision.isComputed |= decisions[consumer].isComputed;
    }
    decision.isLeaf = decision.mayMove && mayBeLeaf[position] && isUsedHere;
    decision.isComputed |= decision.isLeaf;
    decision.stays = isUsedHere && !decision.isLeaf;
  }
  return decisions;
}

constexpr llvm::StringLiteral hoistedValues = "values hoisted";
constexpr llvm::StringLiteral erasedOps = "const-exprs erased from functions";

Hoister::Hoister(ModuleOp module, globals::GlobalTable &table, RewriteCounts &counts)
    : module(module), table(table), counts(counts) {
  counts.add(hoistedValues, 0);
  counts.add(erasedOps, 0);
}

/// The name that IREE gives a hoisted global: `tensor<4xf32>` gives `__hoisted_tensor_4xf32`.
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

/// Groups what start-up computes into initializers, each in an order in which it can run. Each leaf
/// gets its own initializer, unless that would compute something twice. Roots are in no group.
static std::vector<SmallVector<uint32_t>> groupIntoInitializers(ArrayRef<ConstExpr> all,
                                                                ArrayRef<Decision> decisions) {
  const auto isMember = [&](uint32_t position) {
    return decisions[position].isComputed && !all[position].isRoot;
  };
  std::vector<uint32_t> leafOf(all.size());
  bool isShared = false;
  for (uint32_t position = all.size(); position-- > 0;) {
    leafOf[position] = position;
    if (!isMember(position) || decisions[position].isLeaf)
      continue;
    for (const uint32_t consumer : llvm::make_filter_range(all[position].consumers, isMember)) {
      isShared |= leafOf[position] != position && leafOf[position] != leafOf[consumer];
      leafOf[position] = leafOf[consumer];
    }
  }

  std::vector<SmallVector<uint32_t>> groups;
  std::vector<uint32_t> groupOf(all.size());
  for (const auto [position, decision] : llvm::enumerate(decisions))
    if (decision.isLeaf) {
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

void Hoister::hoist(Operation *function, const ConstExprs &constExprs, ArrayRef<Decision> decisions,
                    Block::iterator place) {
  const ArrayRef<ConstExpr> all = constExprs.all();
  OpBuilder inModule(module.getBody(), place);
  llvm::MapVector<Value, util::GlobalOp> kept;
  for (const ArrayRef<uint32_t> group : groupIntoInitializers(all, decisions)) {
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
      if (!decisions[position].isLeaf)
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
  for (const auto [expression, decision] : llvm::reverse(llvm::zip_equal(all, decisions)))
    if (!decision.stays) {
      expression.op->walk([&](Operation *op) { table.forget(op); });
      expression.op->erase();
      counts.add(erasedOps);
    }
  for (Operation *load : loads)
    if (load->use_empty())
      load->erase();
}

} // namespace assay::hoist
