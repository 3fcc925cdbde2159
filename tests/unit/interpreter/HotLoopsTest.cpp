// A hot loop runs as threaded code on bits alone, unless an observer watches each block. Nothing
// but the speed may tell the two ways apart.

#include "tests/unit/interpreter/Interpret.h"

#include <gmock/gmock.h>

#include <map>

namespace assay {
namespace {

class HotLoops : public testing::Test {
protected:
  /// The transcript, which must come with the same fuel and profile in both ways.
  std::string run(llvm::StringRef text, llvm::StringRef calls) {
    const core::Program program = lowerModule(modules.parse(text), Semantics::builtin(), {});
    const Interface interface = Interface::of(program, {});
    const Scenario scenario = llvm::cantFail(parseScenario(calls, program, interface));
    const auto measure = [&](BlockObserver observer) {
      Runner runner(program, interface);
      runner.startProfiling();
      runner.setObserver(observer);
      const Trace &trace = runner.replay(scenario, {}, {});
      std::string transcript;
      llvm::raw_string_ostream out(transcript);
      printTranscript(out, scenario, trace, program, interface);
      std::map<core::BlockId, uint64_t> counts;
      for (const Profile::BlockCount &block : trace.profiles.back().blocks)
        counts[block.block] = block.count;
      return std::tuple(transcript, runner.fuelSpent(), counts);
    };
    const auto threaded = measure(nullptr);
    EXPECT_EQ(threaded, measure([](auto...) {}));
    return std::get<std::string>(threaded);
  }

  ParsedModules modules;
};

constexpr llvm::StringLiteral sumOfBuffer = R"(
  func.func @sum(%written: index, %read: index) -> i64 {
    %zero = arith.constant 0 : i64
    %buffer = memref.alloc() : memref<20000xi64>
    affine.for %i = 0 to %written {
      %x = arith.index_cast %i : index to i64
      memref.store %x, %buffer[%i] : memref<20000xi64>
    }
    %sum = affine.for %i = 0 to %read iter_args(%sum = %zero) -> i64 {
      %x = memref.load %buffer[%i] : memref<20000xi64>
      %next = arith.addi %sum, %x : i64
      affine.yield %next : i64
    }
    return %sum : i64
  })";

TEST_F(HotLoops, GiveTheSameResult) {
  EXPECT_EQ(run(sumOfBuffer, "sum(20000, 20000)"), "sum(20000, 20000) -> 199990000\n");
}

TEST_F(HotLoops, MeetPoisonInALateElement) {
  for (const llvm::StringRef calls : {"sum(15001, 15002)", "sum(16000, 20000)"})
    EXPECT_EQ(run(sumOfBuffer, calls), calls.str() + " -> poison\n");
}

TEST_F(HotLoops, MeetLateUndefinedBehaviour) {
  EXPECT_THAT(run(sumOfBuffer, "sum(20000, 20001)"), testing::HasSubstr("out of bounds"));
}

TEST_F(HotLoops, RotateTheirCarriedValues) {
  EXPECT_EQ(run(R"(
    func.func @f(%n: index, %a: i8, %b: i8, %c: i8) -> (i8, i8, i8) {
      %r:3 = affine.for %i = 0 to %n iter_args(%x = %a, %y = %b, %z = %c) -> (i8, i8, i8) {
        affine.yield %y, %z, %x : i8, i8, i8
      }
      return %r#0, %r#1, %r#2 : i8, i8, i8
    })",
                "f(30001, 1, 2, 3)"),
            "f(30001, 1, 2, 3) -> (2, 3, 1)\n");
}

TEST_F(HotLoops, AreFoundToBeEndless) {
  EXPECT_THAT(run(R"(
    func.func @spin(%start: i16, %step: i16) {
      cf.br ^loop(%start : i16)
    ^loop(%x: i16):
      %next = arith.addi %x, %step : i16
      cf.br ^loop(%next : i16)
    })",
                  "spin(0, 3)"),
              testing::HasSubstr("never returns"));
}

} // namespace
} // namespace assay
