// The `tosa` dialect, against values that follow from its specification.

#include "tests/unit/verify/CheckFixture.h"

#include "llvm/Support/FormatVariadic.h"

namespace assay {
namespace {

class CheckTosa : public CheckFixture {
protected:
  static std::string constant(llvm::StringRef name, llvm::StringRef values, llvm::StringRef type) {
    return llvm::formatv(
        "{0} = \"tosa.const\"() <{{values = dense<{1}> : tensor<{2}>}> : () -> tensor<{2}>\n", name,
        values, type);
  }

  /// The verdict on replacing `body`, which computes %r, by these values.
  std::string judgeFolding(const std::string &body, llvm::StringRef values, llvm::StringRef type) {
    const std::string pattern =
        llvm::formatv("func.func @f() -> tensor<{0}> {{ $\n return %r : tensor<{0}> }", type);
    return judge(pattern, body, constant("%r", values, type));
  }

  const testing::Matcher<std::string> isProved = testing::Eq("proved");
  const testing::Matcher<std::string> isWrong = testing::StartsWith("wrong");
};

TEST_F(CheckTosa, ARescaleRoundsHalvesUpAndSaturates) {
  const std::string halve =
      constant("%x", "[3, -3, 1000]", "3xi32") + constant("%m", "1073741824", "1xi32") +
      constant("%s", "31", "1xi8") + constant("%in", "0", "1xi32") + constant("%out", "1", "1xi8") +
      R"(%r = tosa.rescale %x, %m, %s, %in, %out {scale32 = true, rounding_mode = SINGLE_ROUND,
             per_channel = false, input_unsigned = false, output_unsigned = false}
           : (tensor<3xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<3xi8>)";
  EXPECT_THAT(judgeFolding(halve, "[3, 0, 127]", "3xi8"), isProved);
  EXPECT_THAT(judgeFolding(halve, "[3, -1, 127]", "3xi8"), isWrong);
}

TEST_F(CheckTosa, ACastOfAFloatRoundsToEvenAndSaturates) {
  const std::string cast = constant("%x", "[2.5, 3.5, -300.0]", "3xf32") +
                           "%r = tosa.cast %x : (tensor<3xf32>) -> tensor<3xi8>";
  EXPECT_THAT(judgeFolding(cast, "[2, 4, -128]", "3xi8"), isProved);
  EXPECT_THAT(judgeFolding(cast, "[2, 3, -128]", "3xi8"), isWrong);
}

TEST_F(CheckTosa, AnAverageDoesNotCountThePadding) {
  const std::string pool =
      constant("%x", "[[[[4], [8]]]]", "1x1x2x1xi8") + constant("%z", "0", "1xi8") +
      R"(%r = tosa.avg_pool2d %x, %z, %z {acc_type = i32, kernel = array<i64: 1, 2>,
             pad = array<i64: 0, 0, 1, 0>, stride = array<i64: 1, 1>}
           : (tensor<1x1x2x1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x2x1xi8>)";
  EXPECT_THAT(judgeFolding(pool, "[[[[4], [6]]]]", "1x1x2x1xi8"), isProved);
  EXPECT_THAT(judgeFolding(pool, "[[[[2], [6]]]]", "1x1x2x1xi8"), isWrong);
}

TEST_F(CheckTosa, ArgmaxTakesTheFirstOfEqualElements) {
  const std::string argmax = constant("%x", "[1, 7, 7]", "3xi8") +
                             "%r = tosa.argmax %x {axis = 0 : i32} : (tensor<3xi8>) -> tensor<i32>";
  EXPECT_THAT(judgeFolding(argmax, "1", "i32"), isProved);
  EXPECT_THAT(judgeFolding(argmax, "2", "i32"), isWrong);
}

TEST_F(CheckTosa, AnOverflowIsUnpredictable) {
  const char *pattern = R"(
    !t = tensor<2xi32>
    func.func @f(%a: !t, %b: !t) -> !t {
      %r = $
      return %r : !t
    })";
  const char *ofTosa = "tosa.add %a, %b : (!t, !t) -> !t";
  const char *wrapping = "arith.addi %a, %b : !t";
  EXPECT_THAT(judge(pattern, ofTosa, wrapping), isProved);
  EXPECT_THAT(judge(pattern, wrapping, ofTosa), isWrong);
}

TEST_F(CheckTosa, TheNanModeCounts) {
  const char *pattern = R"(
    !t = tensor<1xf32>
    func.func @f(%a: !t, %b: !t) -> !t {
      %r = $
      return %r : !t
    })";
  const auto maximum = [](const std::string &mode) {
    return "tosa.maximum %a, %b {nan_mode = " + mode + "} : (!t, !t) -> !t";
  };
  EXPECT_THAT(judge(pattern, maximum("PROPAGATE"), "arith.maximumf %a, %b : !t"), isProved);
  EXPECT_THAT(judge(pattern, maximum("IGNORE"), "arith.maximumf %a, %b : !t"), isWrong);
}

} // namespace
} // namespace assay
