// Races and the open order of parallel loops.

#include "tests/unit/verify/CheckFixture.h"

namespace assay {
namespace {

class ParallelLoops : public CheckFixture {
protected:
  static constexpr llvm::StringLiteral sequential = "scf.for %i = %c0 to %c4 step %c1";
  static constexpr llvm::StringLiteral parallel = "scf.parallel (%i) = (%c0) to (%c4) step (%c1)";

  /// A module whose function has the constants, the buffer `%m` and `body`.
  static std::string function(const std::string &body, const std::string &above = "",
                              const std::string &arguments = "") {
    return above + "\nfunc.func @f(%m: memref<8xi32>, %x: i32" + arguments + R"() {
      %c0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      %c2 = arith.constant 2 : index
      %c3 = arith.constant 3 : index
      %c4 = arith.constant 4 : index
      )" + body +
           "\nreturn\n}";
  }

  /// The verdict on making the loop at `$` parallel.
  Verdict parallelize(const std::string &pattern) {
    const CheckResult result = check(pattern, sequential, parallel);
    if (result.witness)
      EXPECT_THAT(result.witness->after, testing::HasSubstr("data race")) << pattern;
    EXPECT_EQ(checkWithoutRuns(fill(pattern, sequential), fill(pattern, parallel)).verdict,
              result.verdict)
        << pattern;
    return result.verdict;
  }

  Verdict parallelizeBody(const std::string &body, const std::string &above = "") {
    return parallelize(function("$ {\n" + body + "\n}", above));
  }

  /// The verdict on a loop that stays parallel while other code changes.
  Verdict keep(const std::string &pattern) {
    return check(pattern, parallel, "%dead = arith.addi %c1, %c1 : index\n" + parallel.str())
        .verdict;
  }
};

TEST_F(ParallelLoops, EachKindOfDependenceIsARace) {
  const auto move = [&](const std::string &from, const std::string &to) {
    return parallelizeBody(R"(%next = arith.addi %i, %c1 : index
      %far = arith.addi %i, %c4 : index
      %twice = arith.muli %i, %c2 : index
      %half = arith.divui %i, %c2 : index
      %mirror = arith.xori %i, %c3 : index
      %v = memref.load %m[)" +
                           from + "] : memref<8xi32>\n%w = arith.addi %v, %x : i32\n" +
                           "memref.store %w, %m[" + to + "] : memref<8xi32>");
  };
  EXPECT_EQ(move("%i", "%next"), Verdict::Wrong);
  EXPECT_EQ(move("%next", "%i"), Verdict::Wrong);
  EXPECT_EQ(move("%far", "%half"), Verdict::Wrong);
  EXPECT_EQ(move("%i", "%twice"), Verdict::Wrong);
  EXPECT_EQ(move("%c0", "%i"), Verdict::Wrong);
  EXPECT_EQ(move("%i", "%i"), Verdict::Proved);
  EXPECT_EQ(move("%far", "%i"), Verdict::Proved);
  EXPECT_EQ(move("%c4", "%mirror"), Verdict::Proved);
  EXPECT_EQ(parallelizeBody("memref.store %x, %m[%c0] : memref<8xi32>"), Verdict::Wrong);
}

TEST_F(ParallelLoops, TilesRaceOnlyIfTheyOverlap) {
  for (const auto &[width, verdict] : {std::pair("2", Verdict::Proved), {"3", Verdict::Wrong}}) {
    const auto tile = [&](std::string body) {
      while (llvm::is_contained(body, '#'))
        body.replace(body.find('#'), 1, width);
      return parallelize(function("$ {\n%at = arith.muli %i, %c2 : index\n" + body + "\n}", "",
                                  ", %t: memref<16xi32>"));
    };
    EXPECT_EQ(tile(R"(scf.for %j = %c0 to %c# step %c1 {
      %k = arith.addi %at, %j : index
      memref.store %x, %t[%k] : memref<16xi32> })"),
              verdict);
    EXPECT_EQ(tile(R"(%v = vector.broadcast %x : i32 to vector<#xi32>
      vector.store %v, %t[%at] : memref<16xi32>, vector<#xi32>)"),
              verdict);
    EXPECT_EQ(tile(R"(%v = vector.broadcast %x : i32 to vector<#xi32>
      vector.transfer_write %v, %t[%at] : vector<#xi32>, memref<16xi32>)"),
              verdict);
    EXPECT_EQ(tile(R"(%s = memref.subview %t[%at] [#] [1]
        : memref<16xi32> to memref<#xi32, strided<[1], offset: ?>>
      linalg.fill ins(%x : i32) outs(%s : memref<#xi32, strided<[1], offset: ?>>))"),
              verdict);
  }
}

TEST_F(ParallelLoops, AViewMayHideARace) {
  EXPECT_EQ(parallelize(function(R"(%v = memref.reinterpret_cast %m to offset: [0], sizes: [4],
      strides: [0] : memref<8xi32> to memref<4xi32, strided<[0]>>
    $ { memref.store %x, %v[%i] : memref<4xi32, strided<[0]>> })")),
            Verdict::Wrong);
  EXPECT_EQ(parallelize(function(R"(%b = memref.alloc() : memref<8xi32>
    $ { %low = arith.cmpi ult, %i, %c2 : index
        %p = arith.select %low, %m, %b : memref<8xi32>
        memref.store %x, %p[%c0] : memref<8xi32> })")),
            Verdict::Wrong);
}

TEST_F(ParallelLoops, ScratchMemoryIsPrivateOnlyInsideTheLoop) {
  const std::string scratch = "%s = memref.alloca() : memref<i32>\n";
  const std::string use = R"(memref.store %x, %s[] : memref<i32>
    %v = memref.load %s[] : memref<i32>
    memref.store %v, %m[%i] : memref<8xi32> })";
  EXPECT_EQ(parallelize(function("$ {" + scratch + use)), Verdict::Proved);
  EXPECT_EQ(parallelize(function(scratch + "$ {" + use)), Verdict::Wrong);
}

TEST_F(ParallelLoops, FreeingRacesWithEveryAccess) {
  EXPECT_EQ(parallelize(function(R"(%b = memref.alloc() : memref<8xi32>
    $ { memref.store %x, %b[%i] : memref<8xi32>
        %last = arith.cmpi eq, %i, %c3 : index
        scf.if %last { memref.dealloc %b : memref<8xi32> } })")),
            Verdict::Wrong);
}

TEST_F(ParallelLoops, GlobalsRace) {
  const std::string scalar = "util.global public mutable @g = 0 : i32";
  EXPECT_EQ(parallelizeBody("util.global.store %x, @g : i32", scalar), Verdict::Wrong);
  EXPECT_EQ(parallelizeBody("%v = util.global.load @g : i32\n"
                            "memref.store %v, %m[%i] : memref<8xi32>",
                            scalar),
            Verdict::Proved);
  EXPECT_EQ(parallelizeBody("%p = util.global.address @g : !util.ptr<i32>\n"
                            "util.global.store.indirect %x, %p : i32 -> !util.ptr<i32>",
                            scalar),
            Verdict::Wrong);
  EXPECT_EQ(parallelizeBody("%b = memref.get_global @b : memref<i32>\n"
                            "memref.store %x, %b[] : memref<i32>",
                            "memref.global \"private\" @b : memref<i32> = dense<0>"),
            Verdict::Wrong);
}

TEST_F(ParallelLoops, CalledFunctionsRace) {
  const std::string put = R"(func.func private @put(%m: memref<8xi32>, %i: index, %x: i32) {
    cf.br ^next
  ^next:
    memref.store %x, %m[%i] : memref<8xi32>
    return })";
  const auto call = [](const std::string &index) {
    return "func.call @put(%m, " + index + ", %x) : (memref<8xi32>, index, i32) -> ()\n";
  };
  EXPECT_EQ(parallelizeBody(call("%i") + call("%i"), put), Verdict::Proved);
  EXPECT_EQ(parallelizeBody(call("%i") + call("%c1"), put), Verdict::Wrong);
}

TEST_F(ParallelLoops, RecursionIsNeitherProvedNorWrong) {
  const std::string pattern =
      function("$ { func.call @down(%m, %i, %x) : (memref<8xi32>, index, i32) -> () }",
               R"(func.func private @down(%m: memref<8xi32>, %i: index, %x: i32) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %done = arith.cmpi eq, %i, %c0 : index
    scf.if %done { memref.store %x, %m[%i] : memref<8xi32> } else {
      %j = arith.subi %i, %c1 : index
      func.call @down(%m, %j, %x) : (memref<8xi32>, index, i32) -> ()
    }
    return })");
  EXPECT_EQ(check(pattern, sequential, parallel).verdict, Verdict::Unknown);
  EXPECT_EQ(keep(pattern), Verdict::Proved);
}

TEST_F(ParallelLoops, ArgumentsThatOverlapRace) {
  const std::string pattern = function(R"($ { %v = memref.load %m[%i] : memref<8xi32>
    memref.store %v, %n[%i] : memref<8xi32> })",
                                       "", ", %n: memref<8xi32>");
  EXPECT_EQ(parallelize(pattern), Verdict::Conditional);
  EXPECT_EQ(keep(pattern), Verdict::Proved);
  options.model.assumed = {Assumption::DistinctArguments};
  EXPECT_EQ(parallelize(pattern), Verdict::Proved);
}

TEST_F(ParallelLoops, EachLoopOfANestHasItsOwnRaces) {
  const auto nest = [&](const std::string &index) {
    return parallelizeBody("scf.parallel (%j) = (%c0) to (%c2) step (%c1) {\n"
                           "%row = arith.muli %i, %c2 : index\n%k = arith.xori %row, %j : index\n"
                           "memref.store %x, %m[" +
                           index + "] : memref<8xi32> }");
  };
  EXPECT_EQ(nest("%k"), Verdict::Proved);
  EXPECT_EQ(nest("%j"), Verdict::Wrong);
}

TEST_F(ParallelLoops, TheOrderOfEventsIsOpen) {
  for (const std::string event : {"vector.print %j : index", "func.call @e(%j) : (index) -> ()"}) {
    const auto loop = [&](const std::string &index) {
      return function(llvm::join_items("", "$ { %j = ", index, " : index\n", event, " }"),
                      "func.func private @e(index)");
    };
    const std::string upward = loop("arith.addi %c0, %i");
    const std::string downward = loop("arith.subi %c3, %i");
    EXPECT_EQ(check(upward, sequential, parallel).verdict, Verdict::Unknown);
    EXPECT_EQ(check(upward, parallel, sequential).verdict, Verdict::Proved);
    EXPECT_EQ(keep(upward), Verdict::Proved);
    EXPECT_EQ(check(fill(upward, parallel), fill(downward, parallel)).verdict, Verdict::Unknown);
  }
}

TEST_F(ParallelLoops, TheBodyOfATensorGenerateRunsInParallel) {
  const auto verdictOn = [&](const std::string &index) {
    const std::string store = "memref.store %x, %m[" + index + "] : memref<8xi32>\n";
    return check(function(sequential.str() + " {\n" + store + "}"),
                 function("%t = tensor.generate {\n^bb0(%i: index):\n" + store +
                          "tensor.yield %x : i32\n} : tensor<4xi32>"))
        .verdict;
  };
  EXPECT_EQ(verdictOn("%i"), Verdict::Proved);
  EXPECT_EQ(verdictOn("%c0"), Verdict::Wrong);
}

TEST_F(ParallelLoops, OneOpenOrderDoesNotExcuseAnother) {
  const std::string print = " { vector.print %i : index }\n";
  EXPECT_EQ(check(function(parallel.str() + print + "$" + print), sequential, parallel).verdict,
            Verdict::Unknown);
  EXPECT_EQ(check(function("scf.parallel (%o) = (%c0) to (%c2) step (%c1) { $" + print + "}"),
                  sequential, parallel)
                .verdict,
            Verdict::Unknown);
}

TEST_F(ParallelLoops, AReductionIsExactOnlyIfItsOrderCannotMatter) {
  // No time would settle the reordered sum of floats.
  options.solverTime = std::chrono::seconds(2);
  struct Case {
    std::string type;
    std::string combiner;
    Verdict verdict;
  };
  for (const auto &[type, combiner, verdict] : std::vector<Case>{
           {"i8", "%s = arith.addi %b, %a", Verdict::Proved},
           {"i8", "%c = arith.cmpi slt, %a, %b : i8\n%s = arith.select %c, %a, %b",
            Verdict::Proved},
           {"i8", "%d = arith.addi %a, %a : i8\n%s = arith.addi %d, %b", Verdict::Unknown},
           {"i8", "%s = arith.addi %a, %b overflow<nsw>", Verdict::Unknown},
           {"f32", "%s = arith.addf %a, %b", Verdict::Unknown}}) {
    const auto module = [&](const std::string &loop) {
      std::string text = R"(func.func @f(%t: tensor<3x#>, %z: #) -> # {
        %c0 = arith.constant 0 : index
        %c1 = arith.constant 1 : index
        %c2 = arith.constant 2 : index
        %c3 = arith.constant 3 : index
        %r = )" + loop + "}\nreturn %r : # }";
      while (llvm::is_contained(text, '#'))
        text.replace(text.find('#'), 1, type);
      return text;
    };
    const auto reduce = [&](const std::string &index) {
      return module(llvm::join_items(
          "", "scf.parallel (%i) = (%c0) to (%c3) step (%c1) init (%z) -> # {\n%j = ", index,
          " : index\n%v = tensor.extract %t[%j] : tensor<3x#>\n",
          "scf.reduce(%v : #) { ^bb0(%a: #, %b: #):\n", combiner,
          " : #\nscf.reduce.return %s : # }"));
    };
    const std::string inOrder =
        module("scf.for %i = %c0 to %c3 step %c1 iter_args(%a = %z) -> # {\n"
               "%b = tensor.extract %t[%i] : tensor<3x#>\n" +
               combiner + " : #\nscf.yield %s : #");
    const std::string upward = reduce("arith.addi %c0, %i");
    EXPECT_EQ(check(inOrder, upward).verdict, verdict) << combiner;
    EXPECT_EQ(check(upward, reduce("arith.subi %c2, %i")).verdict, verdict) << combiner;
    EXPECT_EQ(check(upward, inOrder).verdict, Verdict::Proved) << combiner;
    EXPECT_EQ(check(upward, reduce("arith.muli %c1, %i")).verdict, Verdict::Proved) << combiner;
  }
}

TEST_F(ParallelLoops, SharedOutputsRaceByElement) {
  // `body` makes the tile `%d` from `%o`, and `offset` says where it goes.
  const auto verdictOn = [&](const std::string &body, const std::string &offset = "%at") {
    const auto module = [&](const std::string &head, const std::string &insert,
                            const std::string &end) {
      return R"(func.func @f(%t: tensor<4xi32>, %x: i32) -> tensor<4xi32> {
        %c0 = arith.constant 0 : index
        %c1 = arith.constant 1 : index
        %c2 = arith.constant 2 : index
        %r = )" +
             head + R"((%o = %t) -> tensor<4xi32> {
        %at = arith.muli %i, %c2 : index
        %other = arith.subi %c2, %at : index
        )" + body +
             "\n" + insert + " %d into %o[" + offset +
             "] [2] [1] : tensor<2xi32> into tensor<4xi32>\n" + end +
             "}\nreturn %r : tensor<4xi32> }";
    };
    return check(module("scf.for %i = %c0 to %c2 step %c1 iter_args", "%n = tensor.insert_slice",
                        "scf.yield %n : tensor<4xi32>"),
                 module("scf.forall (%i) in (2) shared_outs",
                        "scf.forall.in_parallel { tensor.parallel_insert_slice", "}"))
        .verdict;
  };
  const auto slice = [](const std::string &offset) {
    return "%s = tensor.extract_slice %o[" + offset +
           "] [2] [1] : tensor<4xi32> to tensor<2xi32>\n";
  };
  const auto element = [](const std::string &index) {
    return "%s = tensor.extract_slice %o[0] [4] [1] : tensor<4xi32> to tensor<4xi32>\n"
           "%e = tensor.extract %s[" +
           index + "] : tensor<4xi32>\n%d = tensor.splat %e : tensor<2xi32>";
  };
  const std::string twice = "%d = arith.addi %s, %s : tensor<2xi32>";
  const std::string filled =
      "%d = linalg.fill ins(%x : i32) outs(%s : tensor<2xi32>) -> tensor<2xi32>";
  EXPECT_EQ(verdictOn(slice("%at") + twice), Verdict::Proved);
  EXPECT_EQ(verdictOn(slice("%other") + twice), Verdict::Wrong);
  EXPECT_EQ(verdictOn(slice("%other") + filled), Verdict::Proved);
  EXPECT_EQ(verdictOn(slice("%at") + filled, "%i"), Verdict::Wrong);
  EXPECT_EQ(verdictOn(element("%at")), Verdict::Proved);
  EXPECT_EQ(verdictOn(element("%c2")), Verdict::Wrong);
  EXPECT_EQ(verdictOn(slice("%other") + "%d = tensor.insert %x into %s[%c0] : tensor<2xi32>"),
            Verdict::Unknown);
}

TEST_F(ParallelLoops, AParallelDimensionOfLinalgMustShowInTheOutput) {
  const auto verdictOn = [&](const std::string &input, const std::string &map) {
    const std::string pattern = "func.func @f(%t: " + input +
                                R"(, %o: tensor<3xi8>) -> tensor<3xi8> {
      %r = linalg.generic {iterator_types = ["reduction", "$"],
        indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> ()" +
                                map + ")>]} ins(%t : " + input + R"() outs(%o : tensor<3xi8>) {
      ^bb0(%a: i8, %b: i8):
        %s = arith.addi %a, %b : i8
        linalg.yield %s : i8
      } -> tensor<3xi8>
      return %r : tensor<3xi8> })";
    return check(pattern, "reduction", "parallel").verdict;
  };
  EXPECT_EQ(verdictOn("tensor<2x3xi8>", "j"), Verdict::Proved);
  EXPECT_EQ(verdictOn("tensor<3x1xi8>", "i"), Verdict::Proved);
  EXPECT_EQ(verdictOn("tensor<3x?xi8>", "i"), Verdict::Wrong);
  EXPECT_EQ(verdictOn("tensor<2x2xi8>", "i + j"), Verdict::Wrong);
}

TEST_F(ParallelLoops, AnAssertionDoesNotGuardTheOtherIterations) {
  const std::string pattern = R"(
    func.func @f(%m: memref<4xi8>, %x: i8) {
      %four = arith.constant 4 : index
      $ {
        %fits = arith.cmpi ne, %i, %four : index
        cf.assert %fits, "past the end"
        memref.store %x, %m[%i] : memref<4xi8>
      }
      return
    })";
  EXPECT_EQ(check(pattern, "affine.for %i = 0 to 6", "affine.parallel (%i) = (0) to (6)").verdict,
            Verdict::Unknown);
}

} // namespace
} // namespace assay
