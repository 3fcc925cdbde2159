#include "triage/signature/CrashSite.h"

#include "gtest/gtest.h"

namespace assay {
namespace {

std::string siteOf(const std::string &output) {
  return describeCrashSite(WaitStatus{.isSignal = true, .code = 11}, output);
}

std::string repeated(int count, const std::string &frame) {
  std::string frames;
  for (int number = 1; number <= count; ++number)
    frames += "#" + std::to_string(number) + " " + frame + "\n";
  return frames;
}

TEST(CrashSiteTest, IsTheSameWhateverCalledThePass) {
  const std::string top =
      "#0 libc.so.6+0x3bfb2 gsignal\n"
      "#1 libMLIR.so+0x4b60 mlir::Value::getType() const\n"
      "#2 libMLIR.so+0x5b60 mlir::detail::OpToOpPassAdaptor::run(mlir::Pass*)\n";
  EXPECT_EQ(siteOf(top), "signal 11 at mlir::Value::getType");
  EXPECT_EQ(siteOf(top + "#3 assay+0x234483 main\n#4 libc.so.6+0x27305 __libc_start_main\n"),
            siteOf(top));
}

TEST(CrashSiteTest, LeavesOutTheHandlerAndAddressesOfOneRun) {
  const auto traceAt = [](const std::string &page) {
    return "0  libLLVM.so.22.1 0x00007f317b2b8786 llvm::sys::PrintStackTrace(llvm::raw_ostream&) + "
           "54\n"
           "1  libLLVM.so.22.1 0x00007f317b2b94f4\n"
           "2  libc.so.6       0x00007f317625a050\n"
           "3  Mine.so    0x0000" +
           page + "b90\n";
  };
  EXPECT_EQ(siteOf(traceAt("7f3185b9a")), "signal 11 at Mine.so+b90");
  EXPECT_EQ(siteOf(traceAt("7e0000001")), "signal 11 at Mine.so+b90");
}

TEST(CrashSiteTest, NestedRegionsAreNoEndlessRecursion) {
  const std::string top = "#0 Mine.so+0x4b60\n";
  const std::string walk = "assay+0x29411e void mlir::detail::walk<mlir::ForwardIterator>(int)";
  EXPECT_EQ(siteOf(top + repeated(20, walk)), "signal 11 at Mine.so+b60");
  EXPECT_EQ(siteOf(top + repeated(255, "Mine.so+0x1234 visit(int)")),
            "signal 11 in recursion through visit");
}

TEST(CrashSiteTest, PrefersWhatTheProgramSaid) {
  EXPECT_EQ(siteOf("opt: a.cpp:3: void f(): Assertion `size > 0' failed.\n#0 opt+0x1234 f()\n"),
            "Assertion `size > 0' failed");
}

TEST(CrashSiteTest, TheEndOfASanitizersReportNamesTheAccessAndNotTheAllocation) {
  EXPECT_EQ(describeCrashSite(WaitStatus{.code = 1}, R"(previously allocated by thread T0 here:
    #1 0x55d0c0a01234 in allocate(int) /src/Pool.cpp:7:3
SUMMARY: AddressSanitizer: heap-use-after-free /src/Pass.cpp:40:9 in my::visit(mlir::Value)
)"),
            "heap-use-after-free at my::visit");
  EXPECT_EQ(describeCrashSite(
                WaitStatus{.code = 1},
                "SUMMARY: UndefinedBehaviorSanitizer: undefined-behavior /src/Pass.cpp:12:5 \n"),
            "undefined-behavior at Pass.cpp:12:5");
}

} // namespace
} // namespace assay
