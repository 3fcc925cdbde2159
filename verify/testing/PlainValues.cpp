#include "verify/testing/PlainValues.h"

#include "llvm/Support/Format.h"
#include "llvm/Support/FormatVariadic.h"

#include <cmath>

namespace assay {

using core::ScalarType;
using llvm::APInt;

/// The small values include every whole number up to this magnitude.
constexpr uint64_t smallMagnitude = 4;
constexpr std::array smallNumbers = {0.0,  1.0, -1.0, 2.0, -2.0, 3.0,
                                     -3.0, 4.0, -4.0, 0.5, -0.5, -0.0};

APInt bitsOfNumber(ScalarType type, double number) {
  return type.isFloat() ? type.nearestFloat(number)
                        : APInt(type.width(), static_cast<int64_t>(number), /*isSigned=*/true,
                                /*implicitTrunc=*/true);
}

void offerSmallValues(ScalarType type, const APInt &bits, ValueTaker take) {
  for (const double number : smallNumbers) {
    if (!type.isFloat() && std::abs(number) == 0.5)
      return;
    if (const APInt small = bitsOfNumber(type, number); small == bits || take(small))
      return;
  }
}

/// Finds the least number in (`refused`, `taken`] that is taken, if all above it are.
static void bisect(APInt refused, APInt taken, ValueTaker take) {
  while ((taken - refused).ugt(1)) {
    APInt middle = llvm::APIntOps::avgFloorU(refused, taken);
    (take(middle) ? taken : refused) = std::move(middle);
  }
}

static void searchInteger(APInt bits, ValueTaker take) {
  const unsigned width = bits.getBitWidth();
  const auto offer = [&](const APInt &other) {
    const bool isPlainer = other.abs().ult(bits.abs()) || (other == -bits && !other.isNegative());
    if (!isPlainer || other.abs().ule(smallMagnitude) || !take(other))
      return false;
    bits = other;
    return true;
  };
  const auto offerMagnitude = [&](const APInt &magnitude) {
    return offer(bits.isNegative() ? -magnitude : magnitude);
  };
  if (bits.abs().ule(smallMagnitude))
    return;

  offer(-bits);
  // Overflow needs a large value of either sign, and a shift or a mask often one certain bit.
  for (unsigned bit = 0; bit < std::min(bits.abs().getActiveBits(), 64U); ++bit)
    offer(APInt::getOneBitSet(width, bit));
  for (unsigned bit = bits.abs().getActiveBits(); bit-- > 0;)
    if (const APInt magnitude = bits.abs(); magnitude[bit])
      offerMagnitude(magnitude ^ APInt::getOneBitSet(width, bit));
  // The value of the other sign that has the same low bits.
  if (const unsigned used = bits.abs().getActiveBits(); used < width)
    offerMagnitude(bits.abs() - APInt::getOneBitSet(width, used));
  // Most values that get here are not past a threshold, which one step shows.
  if (offerMagnitude(bits.abs() - 1))
    bisect(APInt(width, smallMagnitude), bits.abs(), offerMagnitude);
}

static void searchFloat(ScalarType type, APInt bits, ValueTaker take) {
  const auto number = [&] { return type.toFloat(bits).convertToDouble(); };
  const auto offerBits = [&](const APInt &other) {
    if (other != bits && !take(other))
      return false;
    bits = other;
    return true;
  };
  const auto offer = [&](double other) { return offerBits(type.nearestFloat(other)); };
  if (llvm::any_of(smallNumbers, [&](double small) { return type.nearestFloat(small) == bits; }))
    return;

  // Up to this, every whole number is exact.
  const double mostWhole = std::ldexp(1, llvm::APFloat::semanticsPrecision(type.floatSemantics()));
  if (type.isNaN(bits) && !offer(mostWhole)) {
    offerBits(type.defaultNaN());
    return;
  }
  offer(std::abs(number()));
  const double clamped = std::clamp(number(), -mostWhole, mostWhole);
  if (offer(std::floor(clamped)) || offer(std::ceil(clamped)))
    return searchInteger(bitsOfNumber(ScalarType::integer(64), number()),
                         [&](const APInt &whole) { return offer(whole.signedRoundToDouble()); });
  if (std::isinf(number()))
    return;

  const double exponent = std::log10(std::abs(number()));
  bisect(APInt(16, 0), APInt(16, static_cast<uint64_t>(std::abs(exponent)) + 1),
         [&](const APInt &steps) {
           const double power = std::pow(10, std::copysign(steps.roundToDouble(), exponent));
           return offer(std::copysign(power, number()));
         });
  for (int digits = 1; digits < std::numeric_limits<double>::max_digits10; ++digits) {
    const std::string rounded = llvm::formatv("{0}", llvm::format("%.*g", digits, number()));
    if (offer(std::strtod(rounded.c_str(), nullptr)))
      return;
  }
}

void searchPlainerValue(ScalarType type, const APInt &bits, ValueTaker take) {
  if (type.isFloat())
    searchFloat(type, bits, take);
  else
    searchInteger(bits, take);
}

} // namespace assay
