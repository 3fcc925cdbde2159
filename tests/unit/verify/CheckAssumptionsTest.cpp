// The verdict `conditional`, and what the environment may do unless an assumption is granted.

#include "tests/unit/verify/CheckFixture.h"

#include "llvm/Support/SaveAndRestore.h"

namespace assay {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

class CheckAssumptions : public CheckFixture {
protected:
  /// The rewrite is proved under just these assumptions, whether runs or the prover find that out.
  void expectNeeds(AssumptionSet needed, const std::string &pattern, llvm::StringRef before,
                   llvm::StringRef after) {
    for (const unsigned samples : {options.sampledUses, 0U}) {
      const llvm::SaveAndRestore runs(options.sampledUses, samples);
      const CheckResult result = check(pattern, before, after);
      ASSERT_EQ(result.verdict, Verdict::Conditional) << samples << " samples: " << result.reason;
      EXPECT_EQ(spell(result.condition->needed), spell(needed));
      EXPECT_EQ(result.condition->verdict, Verdict::Proved) << result.reason;
      EXPECT_TRUE(result.witness);
    }
    const llvm::SaveAndRestore granted(options.model.assumed, AssumptionSet::all());
    const CheckResult result = check(pattern, before, after);
    EXPECT_EQ(result.verdict, Verdict::Proved) << result.reason;
    EXPECT_EQ(spell(result.assumed), spell(needed));
  }

  /// Stores to two memrefs of these element types, and loads from the first.
  static std::string storeTwice(const std::string &first, const std::string &second) {
    const std::string a = "memref<4x" + first + ">";
    const std::string b = "memref<4x" + second + ">";
    return "func.func @f(%a: " + a + ", %b: " + b + ", %x: " + first + ", %y: " + second +
           ", %i: index) -> " + first + " {\n memref.store %x, %a[%i] : " + a +
           "\n memref.store %y, %b[%i] : " + b + "\n %r = memref.load %a[%i] : " + a +
           "\n return $ : " + first + " }";
  }
};

TEST_F(CheckAssumptions, ParsesNames) {
  EXPECT_EQ(llvm::cantFail(parseAssumptions("all")), AssumptionSet::all());
  EXPECT_EQ(spell(llvm::cantFail(parseAssumptions("no-callbacks,distinct-arguments"))),
            "distinct-arguments,no-callbacks");
  EXPECT_THAT(llvm::toString(parseAssumptions("distinct").takeError()),
              StartsWith("there is no assumption 'distinct'; choose from distinct-arguments, "));
}

TEST_F(CheckAssumptions, ArgumentsOverlapAtAnyElementType) {
  for (const auto &[first, second] : {std::pair("i32", "i32"), std::pair("i32", "i8"),
                                      std::pair("i8", "i64"), std::pair("f32", "i32")})
    expectNeeds({Assumption::DistinctArguments}, storeTwice(first, second), "%r", "%x");
}

TEST_F(CheckAssumptions, OverlapAtAnotherTypeCostsNoProofOfOtherRewrites) {
  EXPECT_EQ(judge(R"(func.func @f(%a: memref<2xi32>, %b: memref<8xi8>, %i: index) {
      %x = memref.load %b[%i] : memref<8xi8>
      %w = arith.extui %x : i8 to i32
      %one = arith.constant 1 : i32
      %y = $ : i32
      memref.store %y, %a[%i] : memref<2xi32>
      return })",
                  "arith.addi %w, %w", "arith.shli %w, %one"),
            "proved");
}

TEST_F(CheckAssumptions, MemorySpacesDoNotOverlap) {
  EXPECT_EQ(judge(R"(func.func @f(%a: memref<i32>, %b: memref<i32, 1>, %x: i32, %y: i32) -> i32 {
      memref.store %x, %a[] : memref<i32>
      memref.store %y, %b[] : memref<i32, 1>
      %r = memref.load %a[] : memref<i32>
      return $ : i32 })",
                  "%r", "%x"),
            "proved");
}

constexpr const char *selectOrAnd = R"(func.func @f(%c: TYPE, %x: TYPE) -> TYPE {
    %no = arith.constant ZERO
    %r = $ : TYPE
    return %r : TYPE })";

std::string atType(std::string text, llvm::StringRef type, llvm::StringRef zero) {
  for (size_t at = 0; (at = text.find("TYPE")) != std::string::npos;)
    text.replace(at, 4, type);
  return text.replace(text.find("ZERO"), 4, zero);
}

TEST_F(CheckAssumptions, ArgumentsAndTheirElementsMayBePoison) {
  expectNeeds({Assumption::DefinedArguments}, atType(selectOrAnd, "i1", "false"),
              "arith.select %c, %x, %no", "arith.andi %c, %x");
  expectNeeds({Assumption::DefinedArguments},
              atType(selectOrAnd, "vector<2xi1>", "dense<false> : vector<2xi1>"),
              "arith.select %c, %x, %no : vector<2xi1>, vector<2xi1> //", "arith.andi %c, %x");
}

TEST_F(CheckAssumptions, OneElementMayBeReadOnly) {
  expectNeeds({Assumption::WritableArguments}, R"(func.func @f(%m: memref<64xi32>, %x: i32) {
      %c0 = arith.constant 0 : index
      %c9 = arith.constant 9 : index
      memref.store %x, %m[%c0] : memref<64xi32>
      %old = memref.load %m[%c9] : memref<64xi32>
      $
      return })",
              "", "memref.store %old, %m[%c9] : memref<64xi32>");
}

TEST_F(CheckAssumptions, BuffersAreBorrowed) {
  expectNeeds({Assumption::BorrowedBuffers}, R"(func.func private @use(memref<2xi32>)
      func.func @f() {
        %m = memref.alloc() : memref<2xi32>
        call @use(%m) : (memref<2xi32>) -> ()
        $
        return })",
              "", "memref.dealloc %m : memref<2xi32>");
}

constexpr const char *returnsBuffer = R"(func.func @f(%m: memref<2xi32>) -> memref<2xi32> {
    %copy = memref.alloc() : memref<2xi32>
    memref.copy %m, %copy : memref<2xi32> to memref<2xi32>
    return $ : memref<2xi32> })";

TEST_F(CheckAssumptions, ReturnedBuffersAreHandedOver) {
  expectNeeds({Assumption::BorrowedBuffers}, returnsBuffer, "%m", "%copy");
  // The caller would free its own argument.
  EXPECT_THAT(judge(returnsBuffer, "%copy", "%m"), StartsWith("wrong"));
}

constexpr const char *storeAroundCall = R"(util.global private mutable @count = 0 : i32
    util.func private @run()
    util.func @get() -> i32 {
      %r = util.global.load @count : i32
      util.return %r : i32 }
    util.func @f(%x: i32) {
      $
      util.call @run() : () -> ()
      %zero = arith.constant 0 : i32
      util.global.store %zero, @count : i32
      util.return })";

TEST_F(CheckAssumptions, ACallbackSeesAStoreThatIsOverwrittenLater) {
  expectNeeds({Assumption::NoCallbacks}, storeAroundCall, "util.global.store %x, @count : i32", "");
}

TEST_F(CheckAssumptions, CallbacksCostNoProofOfStateThatIsKept) {
  EXPECT_EQ(judge(storeAroundCall, "util.global.store %x, @count : i32",
                  "%y = arith.ori %x, %x : i32\n util.global.store %y, @count : i32"),
            "proved");
}

TEST_F(CheckAssumptions, NothingIsProvedPastAnOpaqueOpThatMayCallBack) {
  std::string opaque = storeAroundCall;
  opaque.replace(opaque.find("util.call @run()"), 16, R"("rt.run"())");
  EXPECT_EQ(check(opaque, "util.global.store %x, @count : i32", "").verdict, Verdict::Unknown);
}

constexpr const char *guardedDivision = R"(func.func private @check(i32)
    func.func @f(%a: i32, %b: i32, %n: index) -> i32 {
      %c0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      %r = scf.for %i = %c0 to %n step %c1 iter_args(%s = %a) -> i32 {
        $
        scf.yield %q : i32 }
      return %r : i32 })";
constexpr llvm::StringLiteral callFirst =
    "func.call @check(%b) : (i32) -> ()\n %q = arith.divui %s, %b : i32";
constexpr llvm::StringLiteral divideFirst =
    "%q = arith.divui %s, %b : i32\n func.call @check(%b) : (i32) -> ()";

TEST_F(CheckAssumptions, UndefinedBehaviourAfterACallExcusesNothingBeforeIt) {
  EXPECT_THAT(judge(guardedDivision, callFirst, divideFirst),
              StartsWith("wrong (new undefined behaviour) on f(0, 0, 1) {check -> exits}"));
  EXPECT_EQ(judge(guardedDivision, divideFirst, callFirst), "proved");
}

TEST_F(CheckAssumptions, APrintBeforeACallThatExitsCounts) {
  EXPECT_THAT(judge(R"(func.func private @exit()
      func.func @f(%x: i32, %y: i32, %bad: i1) {
        cf.cond_br %bad, ^fail, ^ok
      ^fail:
        vector.print $ : i32
        call @exit() : () -> ()
        ub.unreachable
      ^ok:
        return })",
                    "%x", "%y"),
              StartsWith("wrong (value)"));
}

constexpr const char *twoFunctions = R"(
    func.func @and(%c: i1, %x: i1) -> i1 {
      %no = arith.constant false
      %selected = arith.select %c, %x, %no : i1
      %both = arith.andi %c, %x : i1
      return FIRST : i1 }
    func.func @forward(%a: memref<i32>, %b: memref<i32>, %x: i32, %y: i32) -> i32 {
      memref.store %x, %a[] : memref<i32>
      memref.store %y, %b[] : memref<i32>
      %r = memref.load %a[] : memref<i32>
      return $ : i32 })";

std::string returning(llvm::StringRef first, llvm::StringRef second) {
  std::string text = twoFunctions;
  text.replace(text.find("FIRST"), 5, first);
  return text.replace(text.find('$'), 1, second);
}

TEST_F(CheckAssumptions, EachFunctionNamesItsOwn) {
  const CheckResult result = check(returning("%selected", "%r"), returning("%both", "%x"));
  EXPECT_EQ(result.reason,
            "proved if the memref arguments do not overlap and the arguments are not poison "
            "(--assume=distinct-arguments,defined-arguments)");
  EXPECT_EQ(spell(result.functions[0].condition->needed), "defined-arguments");
  EXPECT_EQ(spell(result.functions[1].condition->needed), "distinct-arguments");

  options.model.assumed = {Assumption::DefinedArguments};
  const CheckResult rest = check(returning("%selected", "%r"), returning("%both", "%x"));
  EXPECT_EQ(rest.functions[0].verdict, Verdict::Proved);
  EXPECT_EQ(spell(rest.condition->needed), "distinct-arguments");
}

TEST_F(CheckAssumptions, ARealFaultIsNeverHiddenBehindOne) {
  const CheckResult result = check(returning("%selected", "%r"), returning("%both", "%y"));
  EXPECT_EQ(result.verdict, Verdict::Wrong);
  EXPECT_FALSE(result.condition);
  EXPECT_THAT(result.witnessScenario(), testing::Not(HasSubstr("&")));
  EXPECT_EQ(result.functions[0].verdict, Verdict::Conditional);
  EXPECT_EQ(result.functions[1].verdict, Verdict::Wrong);
}

TEST_F(CheckAssumptions, StrictMakesItWrong) {
  options.strict = true;
  const CheckResult result = check(storeTwice("i32", "i32"), "%r", "%x");
  EXPECT_EQ(result.verdict, Verdict::Wrong);
  EXPECT_EQ(spell(result.condition->needed), "distinct-arguments");
}

constexpr const char *freshByte = R"(func.func @f(%x: i8, %write: i1) -> i8 {
    %m = memref.alloca() : memref<i8>
    %zero = arith.constant 0 : i8
    scf.if %write { memref.store %x, %m[] : memref<i8> }
    %v = memref.load %m[] : memref<i8>
    %masked = arith.andi %v, %zero : i8
    %guarded = arith.select %write, %zero, %x : i8
    return $ : i8 })";

TEST_F(CheckAssumptions, AVerdictHoldsWhateverFreshMemoryIs) {
  options.model.assumed = {Assumption::DefinedArguments};
  // Only if the fresh byte is poison may the output return anything.
  EXPECT_EQ(check(freshByte, "%masked", "%guarded").cause, Cause::UninitializedMemory);
  // Only if it is poison does the mask make a difference.
  EXPECT_EQ(check(freshByte, "%zero", "%masked").cause, Cause::UninitializedMemory);
  EXPECT_EQ(check(freshByte, "%masked", "%zero").verdict, Verdict::Proved);
  EXPECT_EQ(check(freshByte, "%x", "%v").verdict, Verdict::Wrong);
}

TEST_F(CheckAssumptions, ADroppedFillIsWrongWithoutTheSolver) {
  options.solverTime = {};
  EXPECT_EQ(check(freshByte, "%zero", "%v").verdict, Verdict::Wrong);
  EXPECT_EQ(check(R"(memref.global "private" @g : memref<f32> = $
      func.func @f() -> f32 {
        %m = memref.get_global @g : memref<f32>
        %r = memref.load %m[] : memref<f32>
        return %r : f32
      })",
                  "dense<0.0>", "uninitialized")
                .verdict,
            Verdict::Wrong);
}

} // namespace
} // namespace assay
