#pragma once

#include "interpreter/core/ScalarType.h"

#include <random>
#include <vector>

namespace assay {

inline llvm::APInt randomBits(unsigned width, std::mt19937_64 &random) {
  std::vector<uint64_t> words(llvm::APInt::getNumWords(width));
  std::ranges::generate(words, std::ref(random));
  return {width, words};
}

/// Every value of a type of at most four bits. For others, the edges and a few seeded values.
inline std::vector<llvm::APInt> boundaryValues(core::ScalarType type) {
  using llvm::APFloat;
  using llvm::APInt;
  const unsigned width = type.width();
  std::vector<APInt> values;
  if (width <= 4) {
    for (uint64_t value = 0; value >> width == 0; ++value)
      values.emplace_back(width, value);
    return values;
  }

  if (type.isFloat()) {
    const llvm::fltSemantics &semantics = type.floatSemantics();
    for (const double value : {0.0, -0.0, 1.0, -1.0, -0.5, 2.5, 0.1, -128.0, 256.0, 0x1p63})
      values.push_back(type.nearestFloat(value));
    for (const APFloat &value :
         {APFloat::getInf(semantics), APFloat::getInf(semantics, true), APFloat::getQNaN(semantics),
          APFloat::getSNaN(semantics, true), APFloat::getLargest(semantics),
          APFloat::getSmallest(semantics), APFloat::getSmallestNormalized(semantics, true)})
      values.push_back(value.bitcastToAPInt());
  } else {
    const APInt minimum = APInt::getSignedMinValue(width);
    values = {minimum, minimum + 1, minimum - 1, APInt::getOneBitSet(width, width / 2)};
    for (const int64_t value : {int64_t{0}, int64_t{1}, int64_t{-1}, int64_t{2}, int64_t{-3},
                                int64_t{width} - 1, int64_t{width}})
      values.emplace_back(width, value, /*isSigned=*/true, /*implicitTrunc=*/true);
  }
  std::mt19937_64 random(type.key());
  for (unsigned count = 0; count < 2; ++count)
    values.push_back(randomBits(width, random));
  return values;
}

} // namespace assay
