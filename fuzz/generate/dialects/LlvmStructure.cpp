// The vectors, aggregates, branches and functions of the llvm dialect. Only scalars are offered, so
// the other entries never meet such a value.
#include "fuzz/generate/dialects/LlvmOps.h"

#include "llvm/ADT/StringExtras.h"

using namespace mlir;

namespace assay::generate {

Value makeLlvmVector(Draft &draft, int64_t lanes, Slot element) {
  const Type type = VectorType::get(lanes, element.type);
  Value vector = createValue(
      draft, draft.choices.among({"llvm.mlir.poison", "llvm.mlir.undef", "llvm.mlir.zero"}), {},
      type);
  for (const int64_t lane : llvm::seq(lanes)) {
    const Value scalar = pickOperand(draft, element);
    vector = draft.create<LLVM::InsertElementOp>(vector, scalar, makeLlvmInteger(draft, 32, lane));
  }
  return vector;
}

void offerLlvmLane(Draft &draft, Value vector) {
  const int64_t lane = draft.choices.below(cast<VectorType>(vector.getType()).getNumElements());
  draft.offer(draft.create<LLVM::ExtractElementOp>(vector, makeLlvmInteger(draft, 32, lane)));
}

static void emitLlvmRearrangement(Draft &draft) {
  const Type element = pickType(draft, isMachineNumber);
  const auto ofLanes = [&](int64_t lanes) { return VectorType::get(lanes, element); };
  const Value lhs = makeLlvmVector(draft, 2, anyOf(element));
  const Value rhs = makeLlvmVector(draft, 2, anyOf(element));
  Value four;
  if (draft.choices.chance(50)) {
    SmallVector<int32_t, 4> mask(4);
    llvm::for_each(mask, [&](int32_t &lane) { lane = draft.choices.below(4); });
    four = draft.create<LLVM::ShuffleVectorOp>(lhs, rhs, mask);
  } else {
    four = draft.create<LLVM::vector_interleave2>(ofLanes(4), lhs, rhs);
  }
  const uint64_t half = draft.choices.among({0, 2});
  switch (draft.choices.below(3)) {
  case 0:
    return offerLlvmLane(draft, draft.create<LLVM::vector_insert>(four, rhs, half));
  case 1:
    return offerLlvmLane(draft, draft.create<LLVM::vector_extract>(ofLanes(2), four, half));
  default:
    const Value pair = draft.create<LLVM::vector_deinterleave2>(
        LLVM::LLVMStructType::getLiteral(element.getContext(), {ofLanes(2), ofLanes(2)}), four);
    return offerLlvmLane(draft,
                         draft.create<LLVM::ExtractValueOp>(pair, static_cast<int64_t>(half / 2)));
  }
}

static void addLlvmReductions(Table &table, TypeFilter accepts, StringRef words) {
  const OpNames names(llvm::split(words, ' '));
  addLlvmOp(table, names, accepts, 24, [=](Draft &draft) {
    const StringRef name = draft.choices.among(names);
    const Slot element = anyOf(pickType(draft, accepts));
    Values operands;
    const bool isPredicated = name.contains(".vp.");
    const int64_t lanes = draft.choices.between(1, 4);
    if (isPredicated || name.ends_with(".fadd") || name.ends_with(".fmul"))
      operands.push_back(pickOperand(draft, element));
    Value vector = makeLlvmVector(draft, lanes, element);
    if (isInteger(element.type) && draft.choices.chance(30))
      vector = draft.create<LLVM::AddOp>(
          vector, draft.create<LLVM::StepVectorOp>(vector.getType()).getResult());
    operands.push_back(vector);
    if (isPredicated) {
      operands.push_back(makeLlvmVector(draft, lanes, defined(draft.builder.getI1Type())));
      operands.push_back(makeLlvmInteger(draft, 32, draft.choices.between(0, lanes)));
    }
    draft.offer(createValue(draft, name, operands, element.type));
  });
}

static void emitLlvmAggregate(Draft &draft) {
  const Value first = pickFirst(draft, isMachineNumber);
  const Value second = pickFirst(draft, isMachineNumber);
  Value record = draft.create<LLVM::ZeroOp>(LLVM::LLVMStructType::getLiteral(
      first.getContext(), {first.getType(), LLVM::LLVMArrayType::get(second.getType(), 2)}));
  const auto drawPosition = [&] { return Shape{1, draft.choices.below(2)}; };
  record = draft.create<LLVM::InsertValueOp>(record, first, Shape{0});
  record = draft.create<LLVM::InsertValueOp>(record, second, drawPosition());
  draft.offer(draft.create<LLVM::ExtractValueOp>(record, Shape{0}));
  draft.offer(draft.create<LLVM::ExtractValueOp>(record, drawPosition()));
}

/// A call of a new function that picks one of its arguments:
///
///     switch x: case k -> exit(y), default -> test
///     test: x == k ? never : exit(x)
static void emitLlvmFunction(Draft &draft) {
  const Type type = pickType(draft, isMachineInteger);
  const Values arguments = pickOperands(draft, {defined(type), anyOf(type)});
  const APInt key = drawInteger(draft, type);
  auto function = createAtTopLevel<LLVM::LLVMFuncOp>(
      draft, draft.newName('f').getValue(), LLVM::LLVMFunctionType::get(type, {type, type}));
  function.setPrivate();
  Block *entry = function.addEntryBlock(draft.builder);
  const auto addBlock = [&] { return &function.getBody().emplaceBlock(); };
  Block *hit = addBlock(), *test = addBlock(), *never = addBlock(), *exit = addBlock();
  const auto in = [&](Block *block, function_ref<void()> fill) {
    Place end{block};
    const Visit guard(draft, end);
    fill();
  };
  const Value x = entry->getArgument(0);
  in(entry, [&] {
    draft.create<LLVM::SwitchOp>(x, test, ValueRange(), ArrayRef(key), BlockRange(hit),
                                 ArrayRef{ValueRange()});
  });
  in(hit, [&] { draft.create<LLVM::BrOp>(ValueRange(entry->getArgument(1)), exit); });
  in(test, [&] {
    const Value differs = draft.create<LLVM::ICmpOp>(
        LLVM::ICmpPredicate::ne, x, draft.create<LLVM::ConstantOp>(type, key).getResult());
    if (draft.choices.chance(30))
      draft.create<LLVM::AssumeOp>(differs);
    draft.create<LLVM::CondBrOp>(differs, exit, ValueRange(x), never, ValueRange());
  });
  in(never, [&] {
    if (draft.choices.chance(50))
      draft.create<LLVM::Trap>();
    draft.create<LLVM::UnreachableOp>();
  });
  in(exit, [&] { draft.create<LLVM::ReturnOp>(exit->addArgument(type, draft.location)); });
  draft.offerResults(draft.create<LLVM::CallOp>(function, arguments));
}

void addLlvmStructureEntries(Table &table) {
  using namespace LLVM;
  addLlvmOp(table,
            namesOf<PoisonOp, UndefOp, InsertElementOp, ExtractElementOp, ShuffleVectorOp,
                    vector_interleave2, vector_deinterleave2, vector_insert, vector_extract,
                    StepVectorOp>(),
            isMachineNumber, 16, emitLlvmRearrangement);
  addLlvmReductions(table, isMachineInteger,
                    "llvm.intr.vector.reduce.add llvm.intr.vector.reduce.mul "
                    "llvm.intr.vector.reduce.and llvm.intr.vector.reduce.or "
                    "llvm.intr.vector.reduce.xor llvm.intr.vector.reduce.smin "
                    "llvm.intr.vector.reduce.smax llvm.intr.vector.reduce.umin "
                    "llvm.intr.vector.reduce.umax");
  addLlvmReductions(table, isMachineFloat,
                    "llvm.intr.vector.reduce.fadd llvm.intr.vector.reduce.fmul "
                    "llvm.intr.vector.reduce.fmin llvm.intr.vector.reduce.fmax "
                    "llvm.intr.vector.reduce.fminimum llvm.intr.vector.reduce.fmaximum");
  addLlvmReductions(table, isMachineInteger,
                    "llvm.intr.vp.reduce.add llvm.intr.vp.reduce.mul llvm.intr.vp.reduce.and "
                    "llvm.intr.vp.reduce.or llvm.intr.vp.reduce.xor llvm.intr.vp.reduce.smin "
                    "llvm.intr.vp.reduce.smax llvm.intr.vp.reduce.umin llvm.intr.vp.reduce.umax");
  addLlvmReductions(table, isMachineFloat,
                    "llvm.intr.vp.reduce.fadd llvm.intr.vp.reduce.fmul llvm.intr.vp.reduce.fmin "
                    "llvm.intr.vp.reduce.fmax");
  addLlvmOp(table, namesOf<ZeroOp, InsertValueOp, ExtractValueOp>(), isMachineNumber, 10,
            emitLlvmAggregate);
  addLlvmOp(table,
            namesOf<LLVMFuncOp, CallOp, SwitchOp, BrOp, CondBrOp, AssumeOp, Trap, UnreachableOp,
                    ReturnOp>(),
            isMachineInteger, 10, emitLlvmFunction);
}

} // namespace assay::generate
