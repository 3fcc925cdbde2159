// Options that take a number, and refuse one outside their range.
#pragma once

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/FormatVariadic.h"

#include <chrono>
#include <cmath>
#include <limits>

namespace assay {

/// Not `uint64_t`, since LLVM's parser for that type is final.
using Count = unsigned long long;

template <uint64_t Min, uint64_t Max>
struct CountParser : llvm::cl::parser<Count> {
  using parser::parser;

  /// Returns true on an error, as `llvm::cl` expects.
  bool parse(llvm::cl::Option &option, llvm::StringRef /*name*/, llvm::StringRef text,
             Count &value) {
    if (llvm::to_integer(text, value, /*Base=*/10) && value >= Min && value <= Max)
      return false;
    return option.error(
        llvm::formatv("'{0}' is not a whole number from {1} to {2}", text, Min, Max));
  }
};

template <uint64_t Min = 0, uint64_t Max = std::numeric_limits<uint64_t>::max()>
using CountFlag = llvm::cl::opt<Count, false, CountParser<Min, Max>>;

/// A flag whose count is stored in an `unsigned`.
template <uint64_t Min = 0>
using SmallCountFlag = CountFlag<Min, std::numeric_limits<unsigned>::max()>;

struct MebibytesFlag : CountFlag<1, uint64_t{1} << 32> {
  MebibytesFlag(llvm::StringRef name, llvm::StringRef description, uint64_t initialBytes)
      : opt(name, llvm::cl::desc(description), llvm::cl::value_desc("MiB"),
            llvm::cl::init(initialBytes >> 20)) {}

  uint64_t bytes() const { return getValue() << 20; }
};

struct FractionParser : llvm::cl::parser<double> {
  using parser::parser;

  bool parse(llvm::cl::Option &option, llvm::StringRef /*name*/, llvm::StringRef text,
             double &value) {
    if (!text.getAsDouble(value) && value >= 0 && value < 1)
      return false;
    return option.error("'" + text + "' is not a number that is at least 0 and below 1");
  }
};

template <bool AllowZero>
struct SecondsParser : llvm::cl::parser<double> {
  using parser::parser;

  bool parse(llvm::cl::Option &option, llvm::StringRef /*name*/, llvm::StringRef text,
             double &value) {
    // About 23 days, which fits 32 bits as milliseconds.
    constexpr int max = 2'000'000;
    if (!text.getAsDouble(value) && (AllowZero ? value >= 0 : value > 0) && value <= max)
      return false;
    return option.error(llvm::formatv("'{0}' is not a number of seconds {1} 0 and at most {2}",
                                      text, AllowZero ? "at least" : "above", max));
  }
};

template <bool AllowZero = false>
struct SecondsFlag : llvm::cl::opt<double, false, SecondsParser<AllowZero>> {
  SecondsFlag(llvm::StringRef name, llvm::StringRef description)
      : SecondsFlag::opt(name, llvm::cl::desc(description), llvm::cl::value_desc("seconds")) {}

  /// Nothing if the flag was not given.
  std::optional<std::chrono::milliseconds> time() const {
    if (this->getNumOccurrences() == 0)
      return std::nullopt;
    return std::chrono::ceil<std::chrono::milliseconds>(
        std::chrono::duration<double>(this->getValue()));
  }
};

} // namespace assay
