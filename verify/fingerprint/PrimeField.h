// The integers modulo a prime of 60 bits, in which a fingerprint can stand for a real number.
#pragma once

#include <cmath>
#include <cstdint>
#include <limits>

namespace assay::field {

/// A safe prime with no pattern in its bits. Near a power of two, float constants would collide.
constexpr uint64_t prime = 0xD1B54A32D193A13;

/// In Montgomery's form: the number times 2^64.
using Element = uint64_t;

constexpr Element add(Element lhs, Element rhs) {
  return lhs + rhs >= prime ? lhs + rhs - prime : lhs + rhs;
}
constexpr Element negate(Element value) { return value == 0 ? 0 : prime - value; }

constexpr Element multiply(Element lhs, Element rhs) {
  constexpr uint64_t negatedInverse = [] {
    uint64_t inverse = prime;
    // Each step of Newton's method doubles the number of right bits.
    for (int step = 0; step < 5; ++step)
      inverse *= 2 - prime * inverse;
    return 0 - inverse;
  }();
  using Wide = unsigned __int128;
  const Wide product = Wide{lhs} * rhs;
  const uint64_t factor = static_cast<uint64_t>(product) * negatedInverse;
  const Wide multiple = Wide{factor} * prime;
  return add(static_cast<uint64_t>((product + multiple) >> 64), 0);
}

constexpr Element ofInteger(uint64_t number) {
  return static_cast<uint64_t>((static_cast<unsigned __int128>(number) << 64) % prime);
}

constexpr Element power(Element base, uint64_t exponent) {
  Element result = ofInteger(1);
  for (; exponent != 0; exponent /= 2, base = multiply(base, base))
    if (exponent % 2 != 0)
      result = multiply(result, base);
  return result;
}

constexpr Element invert(Element value) { return power(value, prime - 2); }

/// The exact value of a finite float.
inline Element ofFloat(double value) {
  constexpr int digits = std::numeric_limits<double>::digits;
  int exponent = 0;
  const double whole = std::ldexp(std::frexp(std::abs(value), &exponent), digits);
  exponent -= digits;
  constexpr Element two = ofInteger(2);
  constexpr Element half = invert(two);
  const Element magnitude = multiply(ofInteger(static_cast<uint64_t>(whole)),
                                     power(exponent < 0 ? half : two, std::abs(exponent)));
  return value < 0 ? negate(magnitude) : magnitude;
}

} // namespace assay::field
