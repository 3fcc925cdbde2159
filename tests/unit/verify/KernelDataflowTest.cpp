// Kernels that are proved for all sizes, each beside a fault that shows only at some.

#include "tests/unit/verify/KernelFixture.h"

namespace assay {
namespace {

class KernelDataflow : public KernelFixture {
protected:
  const testing::Matcher<std::string> isProved = testing::StartsWith("by dataflow analysis");
  const testing::Matcher<std::string> isRefused = testing::StartsWith("no");

  static constexpr const char *onMatrix = R"(
    func.func @f(%m: memref<?x?xf32>, %x: f32) {
      %c0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      %rows = memref.dim %m, %c0 : memref<?x?xf32>
      %columns = memref.dim %m, %c1 : memref<?x?xf32>
      $
      return
    })";

  /// The body sets element [%i, %j] from the one at `source`.
  static std::string nest(const std::string &outer, const std::string &inner,
                          const std::string &source = "%i, %j") {
    return "affine.for " + outer + " { affine.for " + inner + " {\n%v = affine.load %m[" + source +
           R"(] : memref<?x?xf32>
           %w = arith.addf %v, %x : f32
           affine.store %w, %m[%i, %j] : memref<?x?xf32> } })";
  }

  static constexpr const char *onVector = R"(
    func.func @f(%t: tensor<?xf32>, %start: f32) -> f32 {
      %c0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      %c8 = arith.constant 8 : index
      %n = tensor.dim %t, %c0 : tensor<?xf32>
      $
      return %r : f32
    })";

  /// Adds the elements from `lower` up to `upper` to `initial`.
  static std::string sum(const std::string &result, const std::string &lower,
                         const std::string &upper, const std::string &initial) {
    return result + " = scf.for %i = " + lower + " to " + upper +
           " step %c1 iter_args(%s = " + initial + R"() -> f32 {
             %x = tensor.extract %t[%i] : tensor<?xf32>
             %next = arith.addf %s, %x : f32
             scf.yield %next : f32
           })" +
           "\n";
  }
};

TEST_F(KernelDataflow, LoopsChangePlacesUnlessADependenceForbidsIt) {
  const std::string rows = "%i = 1 to %rows";
  const std::string columns = "%j = 1 to affine_map<()[n] -> (n - 1)>()[%columns]";
  const auto interchange = [&](const std::string &source) {
    return prove(onMatrix, nest(rows, columns, source), nest(columns, rows, source));
  };
  EXPECT_THAT(interchange("%i - 1, %j - 1"), isProved);
  EXPECT_THAT(interchange("%i - 1, %j + 1"), isRefused);
}

TEST_F(KernelDataflow, TheLastTileMustEndWithTheLoop) {
  const std::string plain = nest("%i = 0 to %rows", "%j = 0 to %columns");
  const auto tiled = [](const std::string &ends) {
    return "affine.for %o = 0 to %columns step 32 {" +
           nest("%i = 0 to %rows", "%j = affine_map<(o) -> (o)>(%o) to min affine_map<(o)[n] -> (" +
                                       ends + ")>(%o)[%columns]") +
           "}";
  };
  EXPECT_THAT(prove(onMatrix, plain, tiled("o + 32, n")), isProved);
  for (const char *ends : {"o + 32, n - 1", "o + 33, n", "o + 32, n + 1", "o + 32, n, 1000000000"})
    EXPECT_THAT(prove(onMatrix, plain, tiled(ends)), isRefused) << ends;
}

TEST_F(KernelDataflow, ASumGoesOnThroughItsRemainderLoop) {
  const auto peeled = [](const std::string &resumes) {
    return R"(%whole = affine.apply affine_map<()[n] -> (n floordiv 8 * 8)>()[%n]
      %main = scf.for %o = %c0 to %whole step %c8 iter_args(%outer = %start) -> f32 {
        %end = arith.addi %o, %c8 : index
        )" +
           sum("%tile", "%o", "%end", "%outer") + "scf.yield %tile : f32 }\n" +
           sum("%r", "%whole", "%n", resumes);
  };
  const std::string plain = sum("%r", "%c0", "%n", "%start");
  EXPECT_THAT(prove(onVector, plain, peeled("%main")), isProved);
  EXPECT_THAT(prove(onVector, plain, peeled("%start")), isRefused);
}

TEST_F(KernelDataflow, ACounterMayNotWrap) {
  const std::string plain = sum("%r", "%c0", "%n", "%start");
  const auto through = [](const std::string &type) {
    return "%narrow = arith.index_cast %n : index to " + type +
           "\n%wide = arith.index_cast %narrow : " + type + " to index\n" +
           sum("%r", "%c0", "%wide", "%start");
  };
  EXPECT_THAT(prove(onVector, plain, through("i64")), isProved);
  EXPECT_THAT(prove(onVector, plain, through("i32")), isRefused);
}

TEST_F(KernelDataflow, ALoopOfTheOutputMustEndEvenIfNothingDependsOnIt) {
  const std::string plain = sum("%r", "%c0", "%n", "%start");
  const auto spinning = [&](const std::string &condition) {
    return plain + "%go = " + condition +
           "\nscf.while : () -> () { scf.condition(%go) } do { scf.yield }";
  };
  EXPECT_THAT(prove(onVector, plain, spinning("arith.cmpi slt, %n, %c0 : index")), isProved);
  EXPECT_THAT(prove(onVector, plain, spinning("arith.cmpi eq, %n, %c8 : index")), isRefused);
  EXPECT_THAT(prove(onVector, plain, spinning("arith.cmpf olt, %r, %start : f32")), isRefused);
}

TEST_F(KernelDataflow, AMaskMustCoverJustTheElementsThatAreLeft) {
  constexpr const char *pattern = R"(
    func.func @f(%t: tensor<?x?xf32>, %x: f32) -> tensor<?x?xf32> {
      %c0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      %c8 = arith.constant 8 : index
      %rows = tensor.dim %t, %c0 : tensor<?x?xf32>
      %columns = tensor.dim %t, %c1 : tensor<?x?xf32>
      $
      return %r : tensor<?x?xf32>
    })";
  constexpr const char *filled =
      "%r = linalg.fill ins(%x : f32) outs(%t : tensor<?x?xf32>) -> tensor<?x?xf32>";
  const auto masked = [](const std::string &left) {
    return R"(%lanes = vector.broadcast %x : f32 to vector<8xf32>
      %r = scf.for %i = %c0 to %rows step %c1 iter_args(%u = %t) -> tensor<?x?xf32> {
        %row = scf.for %j = %c0 to %columns step %c8 iter_args(%v = %u) -> tensor<?x?xf32> {
          %left = affine.apply affine_map<(j)[n] -> ()" +
           left + R"()>(%j)[%columns]
          %mask = vector.create_mask %left : vector<8xi1>
          %w = vector.transfer_write %lanes, %v[%i, %j], %mask {in_bounds = [true]}
              : vector<8xf32>, tensor<?x?xf32>
          scf.yield %w : tensor<?x?xf32>
        }
        scf.yield %row : tensor<?x?xf32>
      })";
  };
  EXPECT_THAT(prove(pattern, filled, masked("n - j")), isProved);
  EXPECT_THAT(prove(pattern, filled, masked("n - j - 1")), isRefused);
  EXPECT_THAT(prove(pattern, filled, masked("n - j + 1")), isRefused);
}

TEST_F(KernelDataflow, TheSolverComparesOtherOpsOnOneElement) {
  constexpr const char *pattern = R"(
    !t = tensor<?x?xi32>
    func.func @f(%a: !t, %b: !t) -> !t {
      %sum = arith.addi %a, %b : !t
      $
      return %r : !t
    })";
  constexpr const char *back = "%r = arith.subi %sum, %b : !t";
  EXPECT_THAT(prove(pattern, back, "%r = arith.andi %a, %a : !t"), isProved);
  EXPECT_THAT(prove(pattern, back, "%r = arith.andi %a, %b : !t"), isRefused);
  // Poison in %b would reach the result.
  EXPECT_THAT(prove(pattern, "%r = arith.andi %a, %a : !t", back), isRefused);
  EXPECT_THAT(prove(pattern, back, "%r = arith.subi %sum, %b overflow<nsw> : !t"), isRefused);
}

TEST_F(KernelDataflow, AValueThatIsChosenOnceStaysOneValue) {
  constexpr const char *pattern = R"(
    !t = tensor<?xf32>
    func.func @f(%a: !t, %b: !t) -> (!t, !t) {
      %open = arith.addf %a, %b fastmath<nsz> : !t
      %again = arith.addf %a, %b fastmath<nsz> : !t
      %rough = arith.addf %a, %b fastmath<contract> : !t
      %exact = arith.addf %a, %b : !t
      return $ : !t, !t
    })";
  EXPECT_THAT(prove(pattern, "%rough, %rough", "%exact, %exact"), isProved);
  EXPECT_THAT(prove(pattern, "%open, %open", "%again, %again"), isProved);
  EXPECT_THAT(prove(pattern, "%open, %open", "%open, %again"), isRefused);
  EXPECT_THAT(prove(pattern, "%rough, %rough", "%rough, %exact"), isRefused);
}

TEST_F(KernelDataflow, AFailedProofGivesTheSizeOfAWitness) {
  options.sampledUses = 0;
  options.longRunFuel = 10'000'000;
  const CheckResult result =
      check(onVector, sum("%r", "%c0", "%n", "%start"),
            "%end = affine.apply affine_map<()[n] -> (n - (n + 77) floordiv 5000)>()[%n]\n" +
                sum("%r", "%c0", "%end", "%start"));
  ASSERT_EQ(result.verdict, Verdict::Wrong) << result.reason;
  EXPECT_THAT(result.witnessScenario(), testing::HasSubstr("sizes [4923]"));
}

TEST_F(KernelDataflow, ProductsInTwoBranchesAreTwoTerms) {
  constexpr const char *pattern = R"(
    func.func @f(%n: index, %m: index) -> index {
      %c0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      %step = arith.constant $ : index
      %isSmall = arith.cmpi slt, %n, %c1 : index
      %r = scf.if %isSmall -> index {
        %a = affine.for %i = 0 to 10 iter_args(%s = %c0) -> index {
          %t = arith.addi %s, %c1 : index
          affine.yield %t : index
        }
        %p = arith.muli %a, %m : index
        scf.yield %p : index
      } else {
        %a = affine.for %i = 0 to 10 iter_args(%s = %c0) -> index {
          %t = arith.addi %s, %step : index
          affine.yield %t : index
        }
        %p = arith.muli %a, %m : index
        scf.yield %p : index
      }
      %none = tensor.empty(%n) : tensor<?xi8>
      return %r : index
    })";
  EXPECT_THAT(prove(pattern, "2", "2"), isProved);
  EXPECT_THAT(prove(pattern, "2", "3"), isRefused);
}

TEST_F(KernelDataflow, QuotientsOfCloseNumbersAreNotOne) {
  const auto upTo = [](const std::string &dividend) {
    return "%end = affine.apply affine_map<()[n] -> ((" + dividend +
           ") floordiv 16 * 15)>()[%n]\n" + sum("%r", "%c0", "%end", "%start");
  };
  EXPECT_THAT(prove(onVector, upTo("n"), upTo("n")), isProved);
  EXPECT_THAT(prove(onVector, upTo("n"), upTo("n + 1")), isRefused);
}

TEST_F(KernelDataflow, TheOutputsArraysDoNotOutgrowTheInputs) {
  const auto with = [](const std::string &sizes) {
    return "%t = memref.alloc(" + sizes + ") : memref<?x?xf32>";
  };
  EXPECT_THAT(prove(onMatrix, "", with("%columns, %rows")), isProved);
  EXPECT_THAT(prove(onMatrix, "", with("%rows, %rows")), isRefused);
}

TEST_F(KernelDataflow, AMismatchThatIsTooLateToRunIsNotBounded) {
  const CheckResult result =
      check(onVector, sum("%r", "%c0", "%n", "%start"),
            "%end = affine.apply affine_map<()[n] -> (n - n floordiv 5000000000)>()[%n]\n" +
                sum("%r", "%c0", "%end", "%start"));
  EXPECT_EQ(result.verdict, Verdict::Unknown);
  EXPECT_THAT(result.reason, testing::HasSubstr("not at [5000000000]"));
}

} // namespace
} // namespace assay
