#pragma once

#include "llvm/ADT/APFloat.h"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <string>

namespace assay::core {

enum class FloatFormat : uint8_t { None, Half, BFloat, Single, Double };

constexpr uint32_t firstFunctionReference = 1U << 31;

/// The type of a register: an integer of any positive width, a float, an array of either, or a
/// reference to an object or a function. `width` is that of the register, which for an array holds
/// only the array's number.
class ScalarType {
public:
  constexpr ScalarType() = default;

  static constexpr ScalarType integer(unsigned width) { return {width, FloatFormat::None}; }
  static constexpr ScalarType boolean() { return integer(1); }
  /// A pointer or a function value. Zero is null. Objects are numbered from 1, and functions from
  /// `firstFunctionReference`.
  static constexpr ScalarType reference() { return ScalarType(integer(32).packed | referenceBit); }
  static constexpr ScalarType floating(FloatFormat format) {
    if (format == FloatFormat::Double)
      return {64, format};
    return {format == FloatFormat::Single ? 32U : 16U, format};
  }

  constexpr ScalarType array() const { return ScalarType(packed | arrayBit); }
  constexpr ScalarType element() const { return ScalarType(packed & ~arrayBit); }
  constexpr bool isArray() const { return (packed & arrayBit) != 0; }

  constexpr unsigned width() const {
    return isArray() ? 32 : (packed & ~referenceBit) >> formatBits;
  }
  constexpr FloatFormat format() const {
    return isArray() ? FloatFormat::None : FloatFormat(packed & ((1U << formatBits) - 1));
  }
  constexpr bool isFloat() const { return format() != FloatFormat::None; }
  /// How many 64-bit words hold a value.
  constexpr unsigned words() const { return (width() + 63) / 64; }
  /// How many bits an element takes in memory: a whole number of bytes that is a power of two.
  constexpr unsigned widthInMemory() const { return std::bit_ceil(std::max(width(), 8U)); }
  constexpr uint32_t key() const { return packed; }
  constexpr bool operator==(const ScalarType &) const = default;

  const llvm::fltSemantics &floatSemantics() const;
  llvm::APFloat toFloat(const llvm::APInt &bits) const { return {floatSemantics(), bits}; }
  bool isNaN(const llvm::APInt &bits) const { return isFloat() && toFloat(bits).isNaN(); }
  /// The NaN that float primitives give.
  llvm::APInt defaultNaN() const;
  /// The bits of the float nearest to `value`.
  llvm::APInt nearestFloat(double value) const;
  /// The name as MLIR spells it, such as "i32". An array is "[i32]".
  std::string name() const;

private:
  static constexpr unsigned formatBits = 3;
  static constexpr uint32_t referenceBit = 1U << 29;
  static constexpr uint32_t arrayBit = 1U << 30;

  constexpr explicit ScalarType(uint32_t packed) : packed(packed) {}
  constexpr ScalarType(unsigned width, FloatFormat format)
      : packed(width << formatBits | static_cast<unsigned>(format)) {}

  uint32_t packed = 1U << formatBits;
};

} // namespace assay::core
