// Pointers as integers. An object has no address in the core IR, so such an integer has semantics
// only where the address cancels out: in a test for equality, a difference, or an alignment.

#include "interpreter/semantics/Dialects.h"
#include "interpreter/semantics/llvm/Parts.h"
#include "interpreter/semantics/llvm/Pointer.h"
#include "interpreter/semantics/llvm/PointerClasses.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"

namespace assay::llvm_dialect {

using core::Reg;
using mlir::Operation;
using enum core::Primitive;

std::optional<AlignedPointer> AlignedPointer::of(LLVM::IntToPtrOp aligned) {
  auto rounded = aligned.getArg().getDefiningOp<LLVM::SubOp>();
  auto rest = rounded ? rounded.getRhs().getDefiningOp<LLVM::URemOp>() : nullptr;
  auto bumped = rest ? rest.getLhs().getDefiningOp<LLVM::AddOp>() : nullptr;
  auto address = bumped ? bumped.getLhs().getDefiningOp<LLVM::PtrToIntOp>() : nullptr;
  auto call = address ? address.getArg().getDefiningOp<LLVM::CallOp>() : nullptr;
  if (!call || call.getCallee() != "malloc" || rounded.getLhs() != bumped ||
      !address.getType().isInteger(64) || !address.getResult().hasOneUse() ||
      !bumped.getResult().hasNUses(2) || !rest.getResult().hasOneUse() ||
      !rounded.getResult().hasOneUse())
    return std::nullopt;
  const std::optional<int64_t> alignment = constantOf(rest.getRhs());
  if (alignment <= 0 || constantOf(bumped.getRhs()) != *alignment - 1 ||
      !llvm::isPowerOf2_64(*alignment))
    return std::nullopt;
  return AlignedPointer{address.getArg(), *alignment};
}

std::optional<AlignedPointer> AlignedPointer::from(LLVM::PtrToIntOp address) {
  for (Operation *bumped : address->getUsers())
    for (Operation *rounded : bumped->getUsers())
      for (Operation *user : rounded->getUsers())
        if (auto aligned = mlir::dyn_cast<LLVM::IntToPtrOp>(user))
          if (const std::optional<AlignedPointer> found = of(aligned);
              found && found->allocated == address.getArg())
            return found;
  return std::nullopt;
}

namespace {

struct Address {
  Reg object;
  Reg bytes;
};

bool keepsAddress(Operation *op) {
  return mlir::isa_and_present<mlir::arith::IndexCastOp, mlir::arith::IndexCastUIOp,
                               mlir::UnrealizedConversionCastOp>(op) &&
         op->getNumOperands() == 1 && op->getNumResults() == 1 &&
         (op->getResultTypes()[0].isIndex() || op->getResultTypes()[0].isInteger(64));
}

bool isFromNull(mlir::Value pointer) {
  auto step = pointer.getDefiningOp<LLVM::GEPOp>();
  return (step ? step.getBase() : pointer).getDefiningOp<LLVM::ZeroOp>();
}

/// The op that turned a pointer into this integer, or null.
Operation *originOf(mlir::Value integer) {
  // A cast may be its own operand in unreachable code.
  constexpr int mostCasts = 4;
  Operation *op = integer.getDefiningOp();
  for (int casts = 0; casts < mostCasts && keepsAddress(op); ++casts)
    op = op->getOperand(0).getDefiningOp();
  auto ofLlvm = mlir::dyn_cast_if_present<LLVM::PtrToIntOp>(op);
  return mlir::isa_and_present<mlir::memref::ExtractAlignedPointerAsIndexOp>(op) ||
                 (ofLlvm && ofLlvm.getType().isInteger(64) && !isFromNull(ofLlvm.getArg()))
             ? op
             : nullptr;
}

/// For a test for equality: whether it is true of equal operands.
std::optional<bool> wantsEqual(Operation *op) {
  llvm::StringRef predicate;
  if (auto compare = mlir::dyn_cast<mlir::arith::CmpIOp>(op))
    predicate = stringifyEnum(compare.getPredicate());
  else if (auto ofLlvm = mlir::dyn_cast<LLVM::ICmpOp>(op))
    predicate = stringifyEnum(ofLlvm.getPredicate());
  return predicate == "eq" || predicate == "ne" ? std::optional(predicate == "eq") : std::nullopt;
}

bool cancelsAddresses(Operation *op) {
  return (wantsEqual(op) || mlir::isa<mlir::arith::SubIOp, LLVM::SubOp>(op)) &&
         llvm::all_of(op->getOperands(), originOf);
}

bool onlyCancels(Operation *op) {
  return llvm::all_of(op->getUsers(), [](Operation *user) {
    return keepsAddress(user) ? originOf(user->getResult(0)) && onlyCancels(user)
                              : cancelsAddresses(user);
  });
}

std::optional<Address> addressOf(Lowering &lowering, mlir::Value source) {
  const Positions math(lowering);
  if (auto view = source.getDefiningOp<mlir::memref::ViewOp>()) {
    std::optional<Address> start = addressOf(lowering, view.getSource());
    start->bytes = math.add(start->bytes, math.fromIndex(lowering.value(view.getByteShift())));
    return start;
  }
  if (mlir::isa<mlir::MemRefType>(source.getType())) {
    const Shaped buffer(lowering, source);
    return Address{buffer.storage,
                   math.multiply(buffer.layout.base, math.constant(bytesOf(buffer.element)))};
  }
  const std::optional<Pointee> pointee = Pointee::of(lowering, source);
  if (!pointee)
    return std::nullopt;
  return Address{pointee->pointer.object, math.multiply(pointee->pointer.position,
                                                        math.constant(bytesOf(pointee->granule)))};
}

bool isFromRuntime(Lowering &lowering, mlir::Value pointer) {
  Operation *call = pointer.getDefiningOp();
  const core::Symbol *callee = lowering.module().resolve(
      call->getParentOp(), call->getAttrOfType<mlir::SymbolRefAttr>("callee"));
  return callee && isRuntimeFunction(lowering.module(), *callee);
}

void lowerAddress(Lowering &lowering, Operation *op) {
  const mlir::Value result = op->getResult(0);
  auto ofLlvm = mlir::dyn_cast<LLVM::PtrToIntOp>(op);
  // This is how LLVM spells the size of a type.
  if (ofLlvm && isFromNull(ofLlvm.getArg())) {
    if (const std::optional<Address> address = addressOf(lowering, ofLlvm.getArg()))
      lowering.bind(result, lowering.resize(ZExt, address->bytes, lowering.typeOf(result)));
  } else if ((ofLlvm && AlignedPointer::from(ofLlvm) && isFromRuntime(lowering, ofLlvm.getArg())) ||
             (originOf(result) && onlyCancels(op))) {
    // No user reads the number.
    lowering.bind(result, lowering.integer(lowering.typeOf(result), 0));
  } else {
    giveUpOnPointers(lowering, " whose result is more than compared");
  }
}

void lowerCancelling(Lowering &lowering, Operation *op) {
  const std::optional<Address> lhs =
      addressOf(lowering, originOf(op->getOperand(0))->getOperand(0));
  const std::optional<Address> rhs =
      lhs ? addressOf(lowering, originOf(op->getOperand(1))->getOperand(0)) : lhs;
  if (!rhs)
    return;
  const mlir::Value result = op->getResult(0);
  const Reg isOneObject = lowering.equal(lhs->object, rhs->object);
  if (const std::optional<bool> equal = wantsEqual(op)) {
    const Reg areEqual = lowering.both(isOneObject, lowering.equal(lhs->bytes, rhs->bytes));
    return lowering.bind(result, *equal ? areEqual : lowering.negate(areEqual));
  }
  runIf(lowering, lowering.negate(isOneObject),
        [&] { giveUpOnPointers(lowering, " of the addresses of two objects"); });
  lowering.bind(result, lowering.resize(SExt, lowering.apply(Sub, lhs->bytes, rhs->bytes),
                                        lowering.typeOf(result)));
}

void lowerIntToPtr(Lowering &lowering, Operation *op) {
  auto cast = mlir::cast<LLVM::IntToPtrOp>(op);
  const Positions math(lowering);
  if (const std::optional<AlignedPointer> aligned = AlignedPointer::of(cast);
      aligned && isFromRuntime(lowering, aligned->allocated)) {
    const std::optional<Pointee> pointee = Pointee::of(lowering, aligned->allocated);
    if (!pointee)
      return;
    const Reg length = usableLength(lowering, aligned->allocated, pointee->granule);
    Pointer pointer = Pointer::to(lowering, pointee->pointer.object, length, aligned->alignment);
    pointer.mayFree = lowering.boolean(false);
    return pointer.bindTo(lowering, cast);
  }
  const std::optional<int64_t> address = constantOf(cast.getArg());
  if (!address)
    return giveUpOnPointers(lowering, " of a computed address");
  Pointer pointer = Pointer::null(lowering);
  pointer.position = math.constant(*address);
  pointer.bindTo(lowering, cast);
}

} // namespace

// One past the end of an object may be the start of another, which no run tries.
void lowerPointerComparison(Lowering &lowering, LLVM::ICmpOp op) {
  // There, an object may lie at the null pointer.
  if (mlir::cast<LLVM::LLVMPointerType>(op.getLhs().getType()).getAddressSpace() != 0)
    return giveUpOnPointers(lowering, " in another address space");
  const Pointer lhs = Pointer::of(lowering, op.getLhs());
  const Pointer rhs = Pointer::of(lowering, op.getRhs());
  const Reg isOneObject = lowering.equal(lhs.object, rhs.object);
  if (const std::optional<bool> equal = wantsEqual(op)) {
    const Reg areEqual = lowering.both(isOneObject, lowering.equal(lhs.position, rhs.position));
    return lowering.bind(op.getResult(), *equal ? areEqual : lowering.negate(areEqual));
  }
  runIf(lowering, lowering.negate(isOneObject),
        [&] { giveUpOnPointers(lowering, " of the addresses of two objects"); });
  const std::string order = "s" + stringifyEnum(op.getPredicate()).drop_front().str();
  lowering.bind(op.getResult(), compareIntegers(lowering, order, lhs.position, rhs.position));
}

} // namespace assay::llvm_dialect

void assay::addAddressSemantics(Semantics &semantics) {
  using namespace llvm_dialect;
  semantics.addCompound("memref.extract_aligned_pointer_as_index", {}, lowerAddress);
  semantics.addCompound("llvm.ptrtoint", {}, lowerAddress);
  semantics.addCompound("llvm.inttoptr", {}, lowerIntToPtr);
  for (const llvm::StringRef name : {"arith.cmpi", "arith.subi", "llvm.icmp", "llvm.sub"})
    semantics.intercept(name, [](Lowering &lowering, Operation *op) {
      const bool applies =
          cancelsAddresses(op) && llvm::all_of(op->getOperands(), [&](mlir::Value operand) {
            return lowering.hasSemantics(originOf(operand));
          });
      if (applies)
        lowerCancelling(lowering, op);
      return applies;
    });
}
