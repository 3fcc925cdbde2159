// The functions, branches, constants and aggregates of `llvm`.

#include "interpreter/semantics/ControlRules.h"
#include "interpreter/semantics/Dialects.h"
#include "interpreter/semantics/Types.h"
#include "interpreter/semantics/llvm/Parts.h"
#include "interpreter/semantics/llvm/Pointer.h"

#include "interpreter/semantics/llvm/PointerClasses.h"
#include "interpreter/semantics/llvm/StackSlots.h"
#include "mlir/IR/TypeUtilities.h"

namespace assay::llvm_dialect {
namespace {

using core::Reg;
using core::ScalarType;
using mlir::Operation;

void declareFunction(ModuleLowering &module, Operation *op) {
  auto function = mlir::cast<LLVM::LLVMFuncOp>(op);
  // The callee gets a copy of what such an argument points at.
  const auto isCopied = [&](unsigned position) {
    return llvm::any_of(
        attributesAt(op, ValuePlace::Argument, position), [](mlir::NamedAttribute each) {
          return llvm::is_contained({"llvm.byval", "llvm.inalloca", "llvm.preallocated"},
                                    each.getName().getValue());
        });
  };
  if (function.isVarArg() || llvm::any_of(llvm::seq(function.getNumArguments()), isCopied))
    module.declareOpaque(op);
  else
    module.declareFunction(op, NestedVisibility::Private);
  // A declaration is public to MLIR, but nothing outside calls it.
  module.program().symbols.back().isPublic &= !function.isExternal();
}

bool hasNoFlags(LLVM::CallOp call) {
  return call.getOpBundleOperands().empty() &&
         call.getFastmathFlags() == LLVM::FastmathFlags::none &&
         call.getTailCallKind() == LLVM::TailCallKind::None;
}

void lowerLlvmCall(Lowering &lowering, Operation *op) {
  auto call = mlir::cast<LLVM::CallOp>(op);
  if (plainCalleeOf(lowering.module(), call))
    return lowerCall(lowering, op);
  if (call.getCallee() || !hasNoFlags(call) || call.getCConv() != LLVM::CConv::C ||
      !lowering.module().fact<PointerClasses>().holdsOnlyFunctions(op->getOperand(0)))
    return lowering.lowerOpaque(op, "an 'llvm.call' that has flags, or an unknown callee");
  const Pointer callee = Pointer::of(lowering, op->getOperand(0));
  runIf(lowering, lowering.negate(lowering.isZero(callee.position)),
        [&] { giveUpOnPointers(lowering, " of a computed address"); });
  callIndirectly(lowering, op, callee.object);
}

bool lowerAddressOfFunction(Lowering &lowering, Operation *op) {
  const core::Symbol *symbol = lowering.module().resolve(
      op->getParentOp(), mlir::cast<LLVM::AddressOfOp>(op).getGlobalNameAttr());
  auto function = symbol && symbol->kind == core::Symbol::Kind::Function
                      ? mlir::dyn_cast<LLVM::LLVMFuncOp>(symbol->op)
                      : nullptr;
  if (!function || function.getCConv() != LLVM::CConv::C || isInterposable(function) ||
      function.getLinkage() == LLVM::Linkage::ExternWeak ||
      isRuntimeFunction(lowering.module(), *symbol))
    return false;
  Pointer pointer = Pointer::null(lowering);
  pointer.object = referenceTo(lowering, symbol->id);
  pointer.bindTo(lowering, op->getResult(0));
  return true;
}

/// Appends the registers of a constant, and returns whether it could read them.
bool appendConstant(Lowering &lowering, mlir::Attribute value, mlir::Type type,
                    Registers &registers) {
  const Model &model = lowering.model();
  if (const std::optional<ScalarType> scalar = scalarTypeOf(type, model)) {
    const auto typed = mlir::dyn_cast<mlir::TypedAttr>(value);
    // The attribute may have another type, such as `index`.
    std::optional<llvm::APInt> bits = typed ? bitsOf(value, typed.getType(), model) : std::nullopt;
    if (!bits || (scalar != scalarTypeOf(typed.getType(), model) &&
                  (mlir::isa<mlir::FloatAttr>(value) || scalar->isFloat())))
      return false;
    registers.push_back(lowering.constant(*scalar, bits->sextOrTrunc(scalar->width())));
    return true;
  }
  const auto leaves = leavesOf(type, model);
  llvm::SmallVector<mlir::Attribute> members;
  if (const auto list = mlir::dyn_cast<mlir::ArrayAttr>(value))
    llvm::append_range(members, list);
  else if (const auto dense = mlir::dyn_cast<mlir::DenseElementsAttr>(value);
           dense && dense.getNumElements() == std::ssize(leaves))
    llvm::append_range(members, dense.getValues<mlir::Attribute>());
  return isAggregate(type, model) && members.size() == leaves.size() &&
         llvm::all_of(llvm::zip(members, leaves), [&](auto pair) {
           return appendConstant(lowering, std::get<0>(pair), std::get<1>(pair), registers);
         });
}

void lowerLlvmConstant(Lowering &lowering, Operation *op) {
  auto constant = mlir::cast<LLVM::ConstantOp>(op);
  if (Registers registers;
      appendConstant(lowering, constant.getValue(), constant.getType(), registers))
    return lowering.bind(op->getResults(), registers);
  lowering.bindConstant(op, constant.getValue());
}

/// Binds the result to `make` of each scalar type, and to `pointer` for each pointer.
OpRule fillRule(Reg (*make)(Lowering &, ScalarType), bool pointersAreNull) {
  return [=](Lowering &lowering, Operation *op) {
    Registers registers;
    for (const mlir::Type leaf : leavesOf(op->getResultTypes(), lowering.model())) {
      const bool isPointer = isBytePointer(leaf, lowering.model());
      if (isPointer && pointersAreNull) {
        registers.append(Pointer::null(lowering).registers());
        continue;
      }
      for (const ScalarType part : registerTypesOf(leaf, lowering.model()))
        if (isPointer)
          registers.push_back(lowering.poison(part));
        else if (const mlir::ShapedType held = heldTypeOf(leaf, lowering.model()))
          registers.push_back(Shaped::filled(lowering, make(lowering, part.element()),
                                             Positions(lowering).constants(held.getShape()))
                                  .storage);
        else
          registers.push_back(make(lowering, part));
    }
    lowering.bind(op->getResults(), registers);
  };
}

/// Where a member of an aggregate lies among its registers.
struct Member {
  template <typename Op>
  Member(Lowering &lowering, Op op) {
    const Model &model = lowering.model();
    mlir::Type type = op.getContainer().getType();
    llvm::ArrayRef<int64_t> position = op.getPosition();
    for (const mlir::Type leaf : leavesBefore(type, position, model))
      first += registerTypesOf(leaf, model).size();
    for (; !position.empty() && isAggregate(type, model); position = position.drop_front()) {
      const auto record = mlir::dyn_cast<LLVM::LLVMStructType>(type);
      type = record ? record.getBody()[position.front()]
                    : mlir::cast<LLVM::LLVMArrayType>(type).getElementType();
    }
    if (position.empty())
      return;
    sizes = Positions(lowering).constants(heldTypeOf(type, model).getShape());
    row = Positions(lowering).constants(position);
  }

  size_t first = 0;
  /// If the member is a part of an array of vectors: the sizes of that, and the indices of the
  /// part.
  Registers sizes, row;
};

void lowerExtractValue(Lowering &lowering, Operation *op) {
  auto extract = mlir::cast<LLVM::ExtractValueOp>(op);
  const Member member(lowering, extract);
  const Registers all = lowering.values(extract.getContainer());
  if (!member.row.empty())
    return Shaped::ofArray(lowering, all[member.first], member.sizes)
        .at(member.row)
        .copy()
        .bindTo(extract);
  lowering.bind(op->getResults(),
                Indices(all).slice(member.first,
                                   registerTypesOf(extract.getType(), lowering.model()).size()));
}

void lowerInsertValue(Lowering &lowering, Operation *op) {
  auto insert = mlir::cast<LLVM::InsertValueOp>(op);
  const Member member(lowering, insert);
  Registers all = lowering.values(insert.getContainer());
  if (member.row.empty()) {
    llvm::copy(lowering.values(insert.getValue()), all.begin() + member.first);
  } else {
    const Shaped whole = Shaped::ofArray(lowering, all[member.first], member.sizes).writable();
    whole.at(member.row).copyFrom(Shaped(lowering, insert.getValue()));
    all[member.first] = whole.storage;
  }
  lowering.bind(op->getResults(), all);
}

/// The verifier checks the types only in an `llvm.func`.
void lowerLlvmReturn(Lowering &lowering, Operation *op) {
  if (lowering.isInFunctionBody(op) &&
      !llvm::equal(op->getOperandTypes(), typeOfFunction(op->getParentOp()).getResults()))
    return lowering.giveUp(op, "an 'llvm.return' of other types than its function's");
  lowerReturn(lowering, op);
}

void lowerAssume(Lowering &lowering, Operation *op) {
  if (op->getNumOperands() != 1 || !mlir::cast<LLVM::AssumeOp>(op).getOpBundleOperands().empty())
    return lowering.lowerOpaque(op, "'llvm.intr.assume' with bundles");
  lowering.undefinedIf(lowering.negate(lowering.value(op->getOperand(0))),
                       "an assumption does not hold");
}

} // namespace

const core::Symbol *plainCalleeOf(ModuleLowering &module, LLVM::CallOp call) {
  const core::Symbol *callee =
      call.getCallee() ? module.resolve(call->getParentOp(), call.getCalleeAttr()) : nullptr;
  auto function = callee ? mlir::dyn_cast<LLVM::LLVMFuncOp>(callee->op) : nullptr;
  return function && function.getCConv() == call.getCConv() && hasNoFlags(call) ? callee : nullptr;
}

} // namespace assay::llvm_dialect

void assay::addLlvmSemantics(Semantics &semantics) {
  using namespace llvm_dialect;
  semantics.addDeclaration(
      "llvm.func", {"sym_name", "sym_visibility", "function_type", "arg_attrs", "res_attrs"},
      declareFunction);
  semantics.addForAnyType("llvm.return", {}, lowerLlvmReturn);
  semantics.addForAnyType("llvm.call",
                          {"callee", "arg_attrs", "res_attrs", "CConv", "TailCallKind",
                           "fastmathFlags", "op_bundle_sizes", "no_inline", "always_inline",
                           "inline_hint"},
                          lowerLlvmCall);
  semantics.addForAnyType("llvm.br", {}, lowerBranch<LLVM::BrOp>);
  semantics.addForAnyType("llvm.cond_br", {"branch_weights"},
                          lowerConditionalBranch<LLVM::CondBrOp>);
  semantics.addForAnyType("llvm.switch", {"case_values", "case_operand_segments", "branch_weights"},
                          lowerSwitch<LLVM::SwitchOp>);
  semantics.add("llvm.unreachable", {}, semantics.find("ub.unreachable")->lower);
  semantics.add("llvm.intr.trap", {},
                [](Lowering &lowering, Operation *) { lowering.trap("trap"); });
  semantics.addCompound("llvm.intr.assume", {"op_bundle_sizes"}, lowerAssume);
  for (const llvm::StringRef name : {"declare", "value", "label"})
    semantics.addForAnyType(("llvm.intr.dbg." + name).str(), {"varInfo", "locationExpr", "label"},
                            [](Lowering &, Operation *) {});

  semantics.addForAnyType("llvm.mlir.constant", {"value"}, lowerLlvmConstant);
  semantics.addCompound(
      "llvm.mlir.zero", {},
      fillRule([](Lowering &b, ScalarType type) { return b.integer(type, 0); }, true));
  semantics.addCompound(
      "llvm.mlir.poison", {},
      fillRule([](Lowering &b, ScalarType type) { return b.poison(type); }, false));
  semantics.addCompound(
      "llvm.mlir.undef", {},
      fillRule([](Lowering &b, ScalarType type) { return b.uninitialized(type); }, false));
  semantics.addCompound("llvm.extractvalue", {"position"}, lowerExtractValue);
  semantics.addCompound("llvm.insertvalue", {"position"}, lowerInsertValue);

  addMemoryOps(semantics);
  semantics.intercept("llvm.mlir.addressof", lowerAddressOfFunction);
  addStackSlotOps(semantics);
  addLifetimeChecks(semantics);
  addScalarOps(semantics);
  addVectorOps(semantics);
}
