#include "passes/fold/Branches.h"

#include "dialect/vm/VMOps.h"
#include "passes/common/OpFacts.h"
#include "passes/common/Removability.h"
#include "passes/regions/Edges.h"
#include "passes/regions/Jumps.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/IntegerSet.h"
#include "mlir/IR/Matchers.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;

namespace assay {

static std::optional<APInt> integerOf(Value value) {
  APInt number;
  return matchPattern(value, m_ConstantInt(&number)) ? std::optional(number) : std::nullopt;
}

static bool areAllEdgesAlike(Operation *terminator) {
  const MutableArrayRef<BlockOperand> edges = terminator->getBlockOperands();
  const auto passed = [](BlockOperand &edge) { return operandsOf(edge)->getForwardedOperands(); };
  return llvm::all_equal(terminator->getSuccessors()) &&
         llvm::all_of(edges, [&](BlockOperand &edge) {
           return llvm::equal(passed(edge), passed(edges.front()));
         });
}

BlockOperand *findTakenEdge(Operation *terminator) {
  if (!isa<cf::CondBranchOp, cf::SwitchOp, vm::CondBranchOp>(terminator))
    return nullptr;
  const MutableArrayRef<BlockOperand> edges = terminator->getBlockOperands();
  const std::optional<APInt> flag = integerOf(terminator->getOperand(0));
  if (!flag)
    return areAllEdgesAlike(terminator) ? &edges.front() : nullptr;
  auto choice = dyn_cast<cf::SwitchOp>(terminator);
  if (!choice)
    return &edges[flag->isZero()];
  if (const DenseIntElementsAttr cases = choice.getCaseValuesAttr())
    for (const auto [number, value] : llvm::enumerate(cases))
      if (value == *flag)
        return &edges[number + 1];
  return &edges.front();
}

void replaceByJump(RewriterBase &rewriter, BlockOperand &edge) {
  Operation *terminator = edge.getOwner();
  const OperandRange passed = operandsOf(edge)->getForwardedOperands();
  rewriter.setInsertionPoint(terminator);
  if (isa<vm::CondBranchOp>(terminator))
    rewriter.replaceOpWithNewOp<vm::BranchOp>(terminator, passed, edge.get());
  else
    rewriter.replaceOpWithNewOp<cf::BranchOp>(terminator, passed, edge.get());
}

bool eraseNeedlessBranches(RewriterBase &rewriter, Region &region, RewriteCounts &counts) {
  unsigned branches = 0;
  const unsigned jumps = eraseNeedlessJumps(rewriter, region, [&](Block &block) {
    BlockOperand *taken =
        llvm::all_equal(block.getSuccessors()) ? findTakenEdge(&block.back()) : nullptr;
    if (!taken)
      return;
    replaceByJump(rewriter, *taken);
    ++branches;
    for (Operation &op : llvm::make_early_inc_range(llvm::drop_begin(llvm::reverse(block))))
      if (op.use_empty() && op.getNumRegions() == 0 && Removability()(&op))
        rewriter.eraseOp(&op);
  });
  counts.add(knownBranches, branches);
  counts.add(needlessJumps, jumps);
  return branches + jumps != 0;
}

namespace {

/// All that an op does: it runs `block` once, if there is one, and gives `results`.
struct Course {
  Block *block = nullptr;
  /// One for each argument of the block.
  SmallVector<OpFoldResult> arguments = {};
  SmallVector<Value> results = {};
};

Course skipping(ValueRange results) { return {.results = results}; }

Course through(Region &region, SmallVector<OpFoldResult> arguments = {}) {
  if (region.empty())
    return {};
  return {&region.front(), std::move(arguments), region.front().back().getOperands()};
}

class CourseFinder {
public:
  explicit CourseFinder(IndexWidth indexWidth) : indexWidth(indexWidth) {}

  std::optional<Course> find(Operation *op) const {
    return llvm::TypeSwitch<Operation *, std::optional<Course>>(op)
        .Case<cf::AssertOp, scf::IfOp, scf::IndexSwitchOp, scf::ExecuteRegionOp, scf::ForOp,
              scf::WhileOp, scf::ParallelOp, scf::ForallOp, affine::AffineIfOp,
              affine::AffineForOp>([&](auto known) { return courseOf(known); })
        .Default(std::nullopt);
  }

private:
  /// A number that does not fit the narrowest `index` has another value there.
  bool fitsIndex(int64_t number) const {
    return llvm::isIntN(static_cast<unsigned>(indexWidth), number);
  }

  std::optional<APInt> numberOf(OpFoldResult bound) const {
    const auto value = dyn_cast<Value>(bound);
    const std::optional<APInt> number =
        value ? integerOf(value) : cast<IntegerAttr>(cast<Attribute>(bound)).getValue();
    const bool isIndex = !value || value.getType().isIndex();
    return number && isIndex && !fitsIndex(number->getSExtValue()) ? std::nullopt : number;
  }

  bool isEmptyRange(OpFoldResult lower, OpFoldResult upper, bool isUnsigned = false) const {
    const std::optional<APInt> first = numberOf(lower), end = numberOf(upper);
    return lower == upper || (first && end && (isUnsigned ? first->uge(*end) : first->sge(*end)));
  }

  /// Whether the first step reaches `upper`, without wrapping at any width.
  bool endsAfterOneStep(OpFoldResult lower, OpFoldResult upper, OpFoldResult step, Type type,
                        bool isUnsigned = false) const {
    const std::optional<APInt> first = numberOf(lower), end = numberOf(upper),
                               stride = numberOf(step);
    if (!first || !end || !stride || !stride->isStrictlyPositive())
      return false;
    bool wrapsSigned = false, wrapsUnsigned = false;
    const APInt next = first->sadd_ov(*stride, wrapsSigned);
    std::ignore = first->uadd_ov(*stride, wrapsUnsigned);
    if (type.isIndex() && (wrapsSigned || !fitsIndex(next.getSExtValue())))
      return false;
    return isUnsigned ? !wrapsUnsigned && next.uge(*end) : !wrapsSigned && next.sge(*end);
  }

  static std::optional<Course> courseOf(cf::AssertOp op) {
    return matchPattern(op.getArg(), m_One()) ? std::optional(Course()) : std::nullopt;
  }

  static std::optional<Course> courseOf(scf::IfOp op) {
    const std::optional<APInt> flag = integerOf(op.getCondition());
    return flag ? std::optional(through(op->getRegion(flag->isZero()))) : std::nullopt;
  }

  std::optional<Course> courseOf(scf::IndexSwitchOp op) const {
    const ArrayRef<int64_t> cases = op.getCases();
    if (cases.empty())
      return through(op.getDefaultRegion());
    const std::optional<APInt> flag = numberOf(op.getArg());
    if (!flag || !llvm::all_of(cases, [&](int64_t each) { return fitsIndex(each); }))
      return std::nullopt;
    const int64_t *found = llvm::find(cases, flag->getSExtValue());
    return through(found == cases.end() ? op.getDefaultRegion()
                                        : op.getCaseRegions()[found - cases.begin()]);
  }

  static std::optional<Course> courseOf(scf::ExecuteRegionOp op) {
    Region &region = op.getRegion();
    const bool isPlain =
        !op.getNoInline() && region.hasOneBlock() && isa<scf::YieldOp>(region.front().back());
    return isPlain ? std::optional(through(region)) : std::nullopt;
  }

  std::optional<Course> courseOf(scf::ForOp op) const {
    if (isEmptyRange(op.getLowerBound(), op.getUpperBound(), op.getUnsignedCmp()))
      return skipping(op.getInitArgs());
    if (!endsAfterOneStep(op.getLowerBound(), op.getUpperBound(), op.getStep(),
                          op.getStep().getType(), op.getUnsignedCmp()))
      return std::nullopt;
    SmallVector<OpFoldResult> arguments{op.getLowerBound()};
    llvm::append_range(arguments, op.getInitArgs());
    return through(op.getRegion(), std::move(arguments));
  }

  static std::optional<Course> courseOf(scf::WhileOp op) {
    scf::ConditionOp condition = op.getConditionOp();
    if (!matchPattern(condition.getCondition(), m_Zero()))
      return std::nullopt;
    return Course{op.getBeforeBody(), llvm::to_vector_of<OpFoldResult>(op.getInits()),
                  condition.getArgs()};
  }

  bool hasEmptyRange(LoopLikeOpInterface loop) const {
    const std::optional<SmallVector<OpFoldResult>> lower = loop.getLoopLowerBounds(),
                                                   upper = loop.getLoopUpperBounds();
    return lower && upper &&
           !llvm::all_of_zip(*lower, *upper, [&](OpFoldResult first, OpFoldResult end) {
             return !isEmptyRange(first, end);
           });
  }

  std::optional<Course> courseOf(scf::ParallelOp op) const {
    return hasEmptyRange(op) ? std::optional(skipping(op.getInitVals())) : std::nullopt;
  }

  std::optional<Course> courseOf(scf::ForallOp op) const {
    return hasEmptyRange(op) ? std::optional(skipping(op.getOutputs())) : std::nullopt;
  }

  /// The fold hooks of the affine ops have put any constant operands into their expressions.
  std::optional<Course> courseOf(affine::AffineIfOp op) const {
    const IntegerSet set = op.getIntegerSet();
    bool isKnown = true;
    for (const auto [constraint, isEquality] :
         llvm::zip_equal(set.getConstraints(), set.getEqFlags())) {
      const auto constant = dyn_cast<AffineConstantExpr>(constraint);
      if (!constant || !fitsIndex(constant.getValue()))
        isKnown = false;
      else if (isEquality ? constant.getValue() != 0 : constant.getValue() < 0)
        return through(op.getElseRegion());
    }
    return isKnown ? std::optional(through(op.getThenRegion())) : std::nullopt;
  }

  std::optional<Course> courseOf(affine::AffineForOp op) const {
    if (!op.hasConstantBounds())
      return std::nullopt;
    Builder builder(op);
    const OpFoldResult lower = builder.getIndexAttr(op.getConstantLowerBound());
    const OpFoldResult upper = builder.getIndexAttr(op.getConstantUpperBound());
    if (isEmptyRange(lower, upper))
      return skipping(op.getInits());
    if (!endsAfterOneStep(lower, upper, builder.getIndexAttr(op.getStepAsInt()),
                          builder.getIndexType()))
      return std::nullopt;
    SmallVector<OpFoldResult> arguments{lower};
    llvm::append_range(arguments, op.getInits());
    return through(op.getRegion(), std::move(arguments));
  }

  IndexWidth indexWidth;
};

/// The end of a loop's body frees what it has put on the stack.
bool freesStackMemory(Operation *op) {
  const auto find = [&](Operation *nested) {
    if (nested != op && nested->hasTrait<OpTrait::AutomaticAllocationScope>())
      return WalkResult::skip();
    return WalkResult(failure(allocatesOnTheStack(nested)));
  };
  return op->hasTrait<OpTrait::AutomaticAllocationScope>() &&
         op->walk<WalkOrder::PreOrder>(find).wasInterrupted();
}

bool usersAcceptEither(Value value, OpFoldResult replacement) {
  const auto constant = dyn_cast<Attribute>(replacement);
  return constant ? usersAccept(value, constant) : usersAccept(value, cast<Value>(replacement));
}

bool mayFollow(Operation *op, const Course &course) {
  const auto acceptsResult = [&](Value result, Value value) {
    const auto argument = dyn_cast<BlockArgument>(value);
    return usersAcceptEither(result, argument && argument.getOwner() == course.block
                                         ? course.arguments[argument.getArgNumber()]
                                         : OpFoldResult(value));
  };
  const auto isConstant = [](Value value) { return matchPattern(value, m_Constant()); };
  return (!course.block ||
          (llvm::all_of_zip(course.block->getArguments(), course.arguments, usersAcceptEither) &&
           !freesStackMemory(op))) &&
         llvm::all_of_zip(op->getResults(), course.results, acceptsResult) &&
         (llvm::all_of(course.results, isConstant) || !mayGiveAffineSymbol(op));
}

} // namespace

LogicalResult foldRegionBranch(RewriterBase &rewriter, Operation *op, IndexWidth indexWidth) {
  const std::optional<Course> course = CourseFinder(indexWidth).find(op);
  if (!course || !mayFollow(op, *course))
    return failure();
  if (!course->block) {
    rewriter.replaceOp(op, course->results);
    return success();
  }
  rewriter.setInsertionPoint(op);
  const auto arguments =
      llvm::map_to_vector(course->arguments, [&](OpFoldResult argument) -> Value {
        if (const auto constant = dyn_cast<Attribute>(argument))
          return arith::ConstantOp::create(rewriter, op->getLoc(), cast<TypedAttr>(constant));
        return cast<Value>(argument);
      });
  Operation *terminator = course->block->getTerminator();
  rewriter.inlineBlockBefore(course->block, op, arguments);
  rewriter.replaceOp(op, terminator->getOperands().take_back(op->getNumResults()));
  rewriter.eraseOp(terminator);
  return success();
}

} // namespace assay
